//! What `watch` is showing, and what each key does to that.

use crate::coach::{CoachError, Hints, Tracker, text};
use crate::files::Files;
use crate::report::Status;

pub enum Key {
    Letter(char),
    /// Up or down by so many lines.
    Move(isize),
    Enter,
    Escape,
    /// An exercise's id, typed out.
    Name(String),
    Quit,
}

/// What a key asks of the caller.
pub enum Request {
    Quit,
    Run { board: String },
}

/// What fills the middle of the screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Pane {
    Verdict,
    Task,
    Solution,
    List { cursor: usize },
}

/// What happened since the student was last brought up to date.
#[derive(Default)]
pub struct Changes {
    pub pane: bool,
    pub hints: bool,
    pub notice: bool,
}

pub struct Watch {
    pub tracker: Tracker,
    pub pane: Pane,
    pub hints: Option<Hints<'static>>,
    /// What [`Pane::Solution`] shows.
    pub solution: Files,
    /// A reply to the last key.
    pub notice: Option<String>,
    /// The first line of the pane that is shown.
    pub scroll: usize,
    pub changes: Changes,
    /// A hint was asked for before there was a verdict for it to fit.
    wants_hint: bool,
    is_asking_to_reset: bool,
}

impl Watch {
    pub fn new(tracker: Tracker) -> Self {
        Self {
            tracker,
            pane: Pane::Verdict,
            hints: None,
            solution: Files::new(),
            notice: None,
            scroll: 0,
            changes: Changes::default(),
            wants_hint: false,
            is_asking_to_reset: false,
        }
    }

    pub fn advance(&mut self) -> Result<(), CoachError> {
        let news = self.tracker.advance()?;
        if news.moved {
            (self.hints, self.notice, self.is_asking_to_reset) = (None, None, false);
            self.changes.pane = true;
        }
        if let Some(result) = self.tracker.result().filter(|_| news.judged) {
            self.hints.take_if(|hints| !hints.still_apply(result));
            // A verdict on the starter is no reason to take away the task, or the words of a reset.
            let is_work = result.status != Status::NotStarted;
            self.notice.take_if(|_| is_work && !self.is_asking_to_reset);
            let is_reading = self.pane == Pane::Task && !is_work;
            if !is_reading && !matches!(self.pane, Pane::List { .. }) {
                self.open(Pane::Verdict);
            }
            if std::mem::take(&mut self.wants_hint) {
                self.hint();
            }
        }
        Ok(())
    }

    /// Whether the current exercise passes as it is now.
    pub fn has_passed(&self) -> bool {
        let result = self.tracker.result().filter(|_| !self.tracker.is_checking());
        result.is_some_and(|result| result.status == Status::Passed)
    }

    pub fn press(&mut self, key: Key) -> Option<Request> {
        self.notice = None;
        if std::mem::take(&mut self.is_asking_to_reset) && !matches!(key, Key::Quit) {
            let said = matches!(key, Key::Letter('y')).then(|| self.reset());
            self.say(said.unwrap_or_else(|| "Nothing was changed.".to_owned()));
            return None;
        }
        let index = self.tracker.index();
        match (key, self.pane) {
            (Key::Quit, _) => return Some(Request::Quit),
            (Key::Move(lines), Pane::List { cursor }) => {
                let last = self.tracker.coach.exercises.len() - 1;
                self.pane = Pane::List { cursor: cursor.saturating_add_signed(lines).min(last) };
            }
            (Key::Move(lines), _) => self.scroll = self.scroll.saturating_add_signed(lines),
            (Key::Enter, Pane::List { cursor }) => self.go_to(cursor),
            (Key::Letter('l' | 'q'), Pane::List { .. })
            | (Key::Letter('t' | 'q'), Pane::Task)
            | (Key::Letter('s' | 'q'), Pane::Solution)
            | (Key::Escape, _) => self.open(Pane::Verdict),
            (Key::Letter('q'), _) => return Some(Request::Quit),
            (Key::Letter('r'), _) => return Some(Request::Run { board: self.board_to_run() }),
            (Key::Letter('h'), _) => self.hint(),
            (Key::Letter('n'), _) => self.go_on(),
            (Key::Letter('p'), _) if index == 0 => self.say("This is the first exercise.".into()),
            (Key::Letter('p'), _) => self.go_to(index - 1),
            (Key::Letter('l'), _) => self.open(Pane::List { cursor: index }),
            (Key::Letter('t'), _) => self.open(Pane::Task),
            (Key::Letter('s'), _) => self.solution(),
            (Key::Letter('c'), _) => self.tracker.check_again(),
            (Key::Letter('x'), _) => {
                self.is_asking_to_reset = true;
                let id = &self.tracker.exercise().id;
                self.say(format!("Put {id} back as it was given? A copy is kept. y: yes, n: no"));
            }
            (Key::Name(typed), _) => match self.tracker.index_of(&typed) {
                Ok(index) => self.go_to(index),
                Err(error) => self.say(error.to_string()),
            },
            (Key::Letter(_) | Key::Enter, _) => {}
        }
        None
    }

    fn open(&mut self, pane: Pane) {
        (self.pane, self.scroll, self.changes.pane) = (pane, 0, true);
    }

    fn say(&mut self, notice: String) {
        (self.notice, self.changes.notice) = (Some(notice), true);
    }

    fn go_to(&mut self, index: usize) {
        self.tracker.go_to(index);
        self.arrive();
    }

    fn go_on(&mut self) {
        match self.tracker.go_on() {
            true => self.arrive(),
            false => self.say("No other exercise is left to do.".to_owned()),
        }
    }

    fn arrive(&mut self) {
        (self.hints, self.wants_hint) = (None, false);
        self.open(Pane::Verdict);
    }

    fn hint(&mut self) {
        self.notice = None;
        let Some(result) = self.tracker.result() else {
            self.wants_hint = true;
            return self.say("The hint follows as soon as the check shows what fails.".to_owned());
        };
        self.hints = self.tracker.coach.next_hint(self.tracker.exercise(), result);
        match self.hints {
            Some(_) => (self.pane, self.changes.hints) = (Pane::Verdict, true),
            None => self.say("No check is failing, so there is no hint to give.".to_owned()),
        }
    }

    fn solution(&mut self) {
        let exercise = self.tracker.exercise();
        if exercise.solution.is_none() {
            self.say("This course was handed out without its solutions.".to_owned());
        } else if self.has_passed() {
            self.solution = self.tracker.coach.solution(exercise).unwrap_or_default().0;
            self.open(Pane::Solution);
        } else {
            let id = &exercise.id;
            self.say(format!("Pass first, or ask for it with `bytelab solution {id}`."));
        }
    }

    fn reset(&mut self) -> String {
        let (coach, exercise) = (&self.tracker.coach, self.tracker.exercise());
        self.hints = None;
        match coach.reset(exercise) {
            Ok(done) => text::reset(&done, &coach.workspace.folder_of(exercise)),
            Err(error) => format!("Not reset: {error}."),
        }
    }

    /// The board of the first failure, or else the exercise's first.
    fn board_to_run(&self) -> String {
        let failing = self.tracker.result().and_then(|result| result.failed().next());
        let mut boards = self.tracker.coach.course.boards_of(self.tracker.exercise());
        let first = boards.next().map(|board| &board.id);
        failing.map(|check| &check.board).or(first).cloned().unwrap_or_default()
    }
}
