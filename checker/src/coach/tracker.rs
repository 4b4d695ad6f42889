//! Keeps every exercise's verdict in step with its files, and never blocks the caller.

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::notebook::Notebook;
use super::saves::Saves;
use super::{Coach, CoachError, is_untouched};
use crate::course::Exercise;
use crate::report::{ExerciseResult, Status};

/// The time between two looks at the current exercise, on a fast disk and on the slowest.
const FASTEST_POLL: Duration = Duration::from_millis(10);
const SLOWEST_POLL: Duration = Duration::from_millis(250);
/// Between those, the pause is this many times as long as the look.
const REST_PER_LOOK: u32 = 20;
/// The other exercises get one look in this many.
const SWEEP_EVERY: u32 = 100;
/// The pause while a save or a verdict is expected at any moment, and for how long it is expected.
const EAGER_POLL: Duration = Duration::from_millis(2);
const EAGER_FOR: Duration = Duration::from_millis(100);
/// A check cannot be called off, so a save starts another beside it, up to this many in all.
const CHECKS_AT_ONCE: usize = 3;

/// The state of a watched workspace. Call [`Self::advance`] after each [`Self::pause`].
pub struct Tracker {
    pub coach: Coach<'static>,
    slots: Vec<Slot>,
    current: usize,
    /// Whether to move on if the current exercise turns out to have passed before.
    is_seeking: bool,
    running: Vec<Running>,
    looks: u32,
    /// How long the last two looks took. The shorter was not interrupted.
    look_times: [Duration; 2],
}

/// What has changed for the current exercise.
#[derive(Default)]
pub struct News {
    /// It is another one now.
    pub moved: bool,
    /// Its files as they are now have been judged.
    pub judged: bool,
}

struct Slot {
    saves: Saves,
    /// Goes up whenever earlier verdicts stop counting.
    version: u64,
    /// The newest verdict, and the version that it is of.
    verdict: Option<(u64, ExerciseResult)>,
    is_untouched: bool,
}

struct Running {
    index: usize,
    version: u64,
    since: Instant,
    thread: JoinHandle<ExerciseResult>,
}

impl Tracker {
    /// Starts on the exercise that was singled out, or else goes looking for the current one.
    pub fn new(coach: Coach<'static>, typed: Option<&str>) -> Result<Self, CoachError> {
        let chosen = coach.chosen(typed)?;
        let start = coach.index_of(chosen.unwrap_or_else(|| coach.in_turn(&coach.nearby)[0]));
        let slot = |exercise: &&Exercise| {
            let folder = coach.workspace.folder_of(exercise);
            let paths = exercise.starter.keys().map(|name| folder.join(name)).collect();
            let saves = Saves::new(coach.snapshot(exercise), paths);
            let is_untouched = is_untouched(exercise, &saves.saved);
            Slot { saves, version: 0, verdict: None, is_untouched }
        };
        let mut tracker = Self {
            slots: coach.exercises.iter().map(slot).collect(),
            coach,
            current: start,
            is_seeking: false,
            running: Vec::new(),
            looks: 0,
            look_times: [Duration::ZERO; 2],
        };
        tracker.go_to(start);
        tracker.is_seeking = chosen.is_none();
        Ok(tracker)
    }

    /// The current exercise's place among the coach's.
    pub fn index(&self) -> usize {
        self.current
    }

    /// The place of the exercise that a person typed.
    pub fn index_of(&self, typed: &str) -> Result<usize, CoachError> {
        Ok(self.coach.index_of(self.coach.pick(Some(typed))?))
    }

    pub fn exercise(&self) -> &'static Exercise {
        self.coach.exercises[self.current]
    }

    /// The current exercise's newest verdict, which is of older files while it
    /// [`Self::is_checking`].
    pub fn result(&self) -> Option<&ExerciseResult> {
        self.slots[self.current].verdict.as_ref().map(|(_, result)| result)
    }

    /// Whether the current exercise's files have yet to be judged.
    pub fn is_checking(&self) -> bool {
        !self.slots[self.current].is_judged()
    }

    /// Whether the current exercise's folder is there.
    pub fn has_folder(&self) -> bool {
        self.slots[self.current].saves.saved.is_some()
    }

    /// Each exercise's status, where it is known.
    pub fn statuses(&self) -> Vec<Option<Status>> {
        (0..self.slots.len()).map(|index| self.status(index)).collect()
    }

    /// Makes this exercise the current one, whether or not it has passed.
    pub fn go_to(&mut self, index: usize) {
        (self.current, self.is_seeking) = (index, false);
        let id = self.exercise().id.clone();
        // Without the note, the next session starts at the first exercise that has not passed.
        let _ = Notebook::update(&self.coach.state, |notebook| notebook.watched = Some(id));
    }

    /// Goes to the next exercise that has not passed, wrapping round, and says whether there is
    /// one.
    pub fn go_on(&mut self) -> bool {
        let mut others = (self.current + 1..self.slots.len()).chain(0..self.current);
        let next = others.find(|&index| self.status(index) != Some(Status::Passed));
        self.go_to(next.unwrap_or(self.current));
        self.is_seeking = next.is_some();
        next.is_some()
    }

    /// Checks the current exercise again, and any that could not be checked.
    pub fn check_again(&mut self) {
        for index in 0..self.slots.len() {
            if index == self.current || self.status(index) == Some(Status::Error) {
                self.slots[index].version += 1;
            }
        }
    }

    /// How long there is nothing to do.
    pub fn pause(&self) -> Duration {
        let is_due =
            |check: &Running| check.index == self.current && check.since.elapsed() < EAGER_FOR;
        let is_eager =
            self.slots[self.current].saves.is_unsettled() || self.running.iter().any(is_due);
        let rest = self.look_times[0].min(self.look_times[1]) * REST_PER_LOOK;
        if is_eager { EAGER_POLL } else { rest.clamp(FASTEST_POLL, SLOWEST_POLL) }
    }

    /// Looks for saves, takes in finished checks and starts those that are due.
    pub fn advance(&mut self) -> Result<News, CoachError> {
        let before = self.current;
        self.look_for_saves();
        let was_checking = self.is_checking();
        self.collect()?;
        if self.is_seeking && !self.is_checking() {
            self.is_seeking = self.status(self.current) == Some(Status::Passed) && self.go_on();
        }
        self.start_a_check()?;
        let moved = self.current != before;
        Ok(News { moved, judged: (was_checking || moved) && !self.is_checking() })
    }

    fn status(&self, index: usize) -> Option<Status> {
        let slot = &self.slots[index];
        if !slot.is_judged() && slot.is_untouched {
            return Some(Status::NotStarted);
        }
        slot.verdict.as_ref().map(|(_, result)| result.status)
    }

    fn look_for_saves(&mut self) {
        self.looks = (self.looks + 1) % SWEEP_EVERY;
        let mut saved = Vec::new();
        for (index, slot) in self.slots.iter_mut().enumerate() {
            if index != self.current && self.looks != 0 && !slot.saves.is_unsettled() {
                continue;
            }
            let start = Instant::now();
            let is_saved = slot.saves.look(|| self.coach.snapshot(self.coach.exercises[index]));
            if index == self.current && !is_saved && !slot.saves.is_unsettled() {
                self.look_times = [self.look_times[1], start.elapsed()];
            }
            if is_saved {
                slot.version += 1;
                slot.is_untouched = is_untouched(self.coach.exercises[index], &slot.saves.saved);
                saved.push(index);
            }
        }
        // Work on one exercise shows where the student is.
        // Many at once, or a starter, is a tool's doing.
        if let [index] = saved[..]
            && !self.slots[index].is_untouched
        {
            self.go_to(index);
        }
    }

    fn collect(&mut self) -> Result<(), CoachError> {
        for check in self.running.extract_if(.., |check| check.thread.is_finished()) {
            let id = &self.coach.exercises[check.index].id;
            let result = check.thread.join().map_err(|_| CoachError::Crashed { id: id.clone() })?;
            let verdict = &mut self.slots[check.index].verdict;
            if verdict.as_ref().is_none_or(|(version, _)| *version < check.version) {
                *verdict = Some((check.version, result));
            }
        }
        Ok(())
    }

    /// The current exercise comes first. The others are checked when nothing else is going on.
    fn start_a_check(&mut self) -> Result<(), CoachError> {
        let is_current = |check: &Running| {
            check.index == self.current && check.version == self.slots[self.current].version
        };
        let next = if self.is_checking() {
            let has_room = self.running.len() < CHECKS_AT_ONCE;
            (has_room && !self.running.iter().any(is_current)).then_some(self.current)
        } else if self.running.is_empty() {
            self.slots.iter().position(|slot| !slot.is_judged() && !slot.is_untouched)
        } else {
            None
        };
        let Some(index) = next else { return Ok(()) };
        let (coach, slot) = (self.coach.clone(), &self.slots[index]);
        let files = slot.saves.saved.clone();
        let judge = move || coach.judge(coach.exercises[index], files);
        let thread = thread::Builder::new().spawn(judge).map_err(CoachError::NoThread)?;
        self.running.push(Running { index, version: slot.version, since: Instant::now(), thread });
        Ok(())
    }
}

impl Slot {
    fn is_judged(&self) -> bool {
        self.verdict.as_ref().is_some_and(|(version, _)| *version == self.version)
    }
}
