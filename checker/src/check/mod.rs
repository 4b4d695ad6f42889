//! Judging: the facts about someone's builds, against an exercise's claims.

mod answers;
mod behaviour;
mod bounds;
mod builds;
mod largest;
mod led;
mod measure;
mod placement;
mod scripts;
mod secret;
mod symbols;
mod transcript;

use std::cell::OnceCell;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use answers::{AnswerKey, written};
pub use behaviour::limited_by;

use crate::build::{Built, Project};
use crate::course::cases::StoredCases;
use crate::course::claim::Claim;
use crate::course::spec::Check;
use crate::emulator::{Outcome, Scenario};
use crate::files::Blob;
use crate::firmware::Firmware;
use crate::report::{CheckResult, CheckStatus, Stage};

const RECORDED: &str = "Your answer is recorded. It is judged when your work is graded.";

/// Where the facts about one project come from.
pub trait Lab {
    /// The build of this name, whether or not it succeeded.
    fn build(&self, name: &str) -> Result<Arc<Built>, Stop>;
    /// Whether that build takes any file from the student.
    fn is_students(&self, name: &str) -> bool;
    /// Whether a tool has crashed or passed a limit on the student's files.
    fn ran_away(&self) -> bool;
    /// The ids of all the course's boards.
    fn board_ids(&self) -> Vec<&str>;
    /// Swift names as people read them.
    fn demangle(&self, names: &[&str]) -> Result<Vec<String>, Stop>;
    /// An ELF or an object, with its names demangled.
    fn firmware(&self, file: &Blob) -> Result<Arc<Firmware>, Stop>;
    /// Runs a flash image, up to the first scenario that faults or runs away.
    fn run(&self, image: Blob, scenarios: Vec<Scenario>) -> Result<Vec<Outcome>, Stop>;
}

/// Why a claim was not found true.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Stop {
    /// It was measured, and it is false.
    #[error("{0}")]
    False(String),
    /// Something in the work kept it from being measured.
    #[error("{0}")]
    Blocked(String),
    /// The work does not build that far.
    #[error("{1}")]
    Unbuilt(Stage, String),
    /// A tool or the course is broken. This says nothing about the work.
    #[error("{0}")]
    Broken(String),
}

type Judged = Result<(), Stop>;

/// The results of one project.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Verdict {
    pub checks: Vec<CheckResult>,
    /// What was broken, if a check could not be judged.
    pub error: Option<String>,
    /// The flash bytes of the first build, if the project passed the check that ranks it.
    pub ranked_bytes: Option<u64>,
    /// Whether a tool crashed or passed a limit on the student's files.
    pub ran_away: bool,
}

/// Judges one project.
pub struct Judge<'a> {
    project: Project<'a>,
    lab: &'a dyn Lab,
    cases: OnceCell<Result<StoredCases, Stop>>,
}

impl Verdict {
    /// The status of a check, if it applies to this board.
    pub fn status(&self, check: &str) -> Option<CheckStatus> {
        self.checks.iter().find(|result| result.id == check).map(|result| result.status)
    }

    /// Every check skipped, for one reason.
    pub fn skipped(project: Project, reason: &str) -> Self {
        let skip = |(id, check): (&String, &Check)| {
            result(project, id, check, CheckStatus::Skipped, reason.to_owned())
        };
        Self { checks: checks_of(project).map(skip).collect(), ..Self::default() }
    }
}

impl<'a> Judge<'a> {
    pub fn new(project: Project<'a>, lab: &'a dyn Lab) -> Self {
        Self { project, lab, cases: OnceCell::new() }
    }

    /// Judges every check that applies to the board, in order.
    pub fn verdict(&self) -> Verdict {
        let spec = &self.project.exercise.spec;
        let mut verdict = Verdict::default();
        for (id, check) in checks_of(self.project) {
            let needs = spec.with_needs(&check.needs);
            let unmet = (verdict.checks.iter())
                .find(|earlier| needs.contains(&*earlier.id) && !earlier.status.is_done());
            let mut stopped_at = None;
            let (status, message) = match unmet {
                Some(need) => {
                    (CheckStatus::Skipped, format!("First this must hold: {}.", need.name))
                }
                None => match self.check(check).map_err(|stop| self.without_secrets(check, stop)) {
                    Ok(()) if self.is_only_recorded(check) => {
                        (CheckStatus::Recorded, RECORDED.to_owned())
                    }
                    Ok(()) => (CheckStatus::Passed, String::new()),
                    Err(Stop::False(why)) => {
                        let advice =
                            check.advice.iter().map(|advice| format!("\n\n{}", advice.trim()));
                        (CheckStatus::Failed, why + &advice.collect::<String>())
                    }
                    Err(Stop::Blocked(why)) => (CheckStatus::Failed, why),
                    Err(Stop::Unbuilt(stage, why)) => {
                        stopped_at = Some(stage);
                        (CheckStatus::Failed, why)
                    }
                    Err(Stop::Broken(why)) => {
                        verdict.error.get_or_insert(why);
                        (CheckStatus::Skipped, "The checker could not judge this.".to_owned())
                    }
                },
            };
            let judged = result(self.project, id, check, status, message);
            verdict.checks.push(CheckResult { stopped_at, ..judged });
        }
        let empty_files = self.empty_files();
        for check in verdict.checks.iter_mut().filter(|check| check.status == CheckStatus::Failed) {
            check.message.insert_str(0, &empty_files);
        }
        if spec.ranked_if.iter().any(|check| verdict.status(check) == Some(CheckStatus::Passed)) {
            verdict.ranked_bytes =
                self.linked(spec.first_build()).ok().map(|elf| elf.flash_bytes());
        }
        Verdict { ran_away: self.lab.ran_away(), ..verdict }
    }

    /// Whether a check asks something that this copy of the course has no key for.
    fn is_only_recorded(&self, check: &Check) -> bool {
        let spec = &self.project.exercise.spec;
        let asked = spec.mentions(check, check.claims_on(&self.project.board.id)).questions;
        asked.iter().any(|key| spec.questions[*key].expect.is_recorded())
    }

    /// Why the first premise that does not hold fails. The project must be the starter.
    /// With `only_shared`, those that would take a build of their own are left out.
    pub fn false_premise(&self, only_shared: bool) -> Option<(&'a Check, Stop)> {
        let spec = &self.project.exercise.spec;
        let is_wanted = |premise: &&Check| {
            let builds = spec.mentions(premise, premise.claims_on(&self.project.board.id)).builds;
            !(only_shared && builds.iter().any(|build| self.lab.is_students(build)))
        };
        let mut premises = spec.premises.iter().filter(is_wanted);
        premises.find_map(|premise| Some((premise, self.check(premise).err()?)))
    }

    /// A line on the files that the student has emptied. That can be meant, but seldom is.
    fn empty_files(&self) -> String {
        let Project { exercise, work, .. } = self.project;
        let is_blank = |blob: &Blob| blob.bytes().trim_ascii().is_empty();
        let emptied = work.iter().filter(|(name, file)| {
            file.as_ref().is_ok_and(is_blank) && !is_blank(&exercise.starter[*name])
        });
        let names: Vec<_> = emptied.map(|(name, _)| name).collect();
        let verb = match names.len() {
            0 => return String::new(),
            1 => "is",
            _ => "are",
        };
        format!(
            "{} {verb} empty. If that is a slip, save your work again, or start afresh with \
             `bytelab reset {}`.\n",
            crate::text::list(names),
            exercise.id
        )
    }

    fn check(&self, check: &Check) -> Judged {
        let build = self.project.exercise.spec.build_of(check);
        check.claims_on(&self.project.board.id).try_for_each(|claim| self.claim(claim, build))
    }

    fn claim(&self, claim: &Claim, build: &str) -> Judged {
        match claim {
            Claim::Compiles => self.compiled(build).map(drop),
            Claim::Links => self.links(build).map_err(|stop| self.without_answer(stop, build)),
            Claim::Fails(failure) => self.fails(failure, build),
            Claim::FitsChip => self.fits_chip(build),
            Claim::NoOrphans => self.no_orphans(build),
            Claim::HasRule(section) => self.has_rule(section, build),
            Claim::NotCopiedFrom(script) => self.not_copied_from(script),
            Claim::Measure(bounds) => self.within(bounds, build),
            Claim::Section(section) => self.section(section, build),
            Claim::Symbol(symbol) => self.symbol(symbol, build),
            Claim::Absent(symbols) => self.absent(symbols, build),
            Claim::Undefined(symbols) => self.undefined(symbols, build),
            Claim::Reaches(route) => self.reaches(route, build),
            Claim::NeverReaches(route) => self.never_reaches(route, build),
            Claim::BuiltForChip(object) => self.built_for_chip(object, build),
            Claim::FunctionSections(object) => self.function_sections(object, build),
            Claim::Prints(prints) => self.prints(prints, build),
            Claim::Says(says) => self.says(says, build),
            Claim::Lights(lights) => self.lights(lights, build),
            Claim::Blinks(blinks) => self.blinks(blinks, build),
            Claim::Faults(faults) => self.faults(faults, build),
            Claim::Answers(keys) => self.answers(keys, build),
        }
    }

    /// A fault of the student's if the build is theirs, and of the course's if it is not.
    fn blame(&self, build: &str, problem: String) -> Stop {
        if self.lab.is_students(build) {
            return Stop::Blocked(problem);
        }
        Stop::Broken(format!(
            "The build `{build}`, which has none of your files, is not as the course expects. \
             `bytelab doctor` tries each tool.\n{problem}"
        ))
    }
}

/// The checks that apply to a project's board.
pub fn checks_of<'a>(project: Project<'a>) -> impl Iterator<Item = (&'a String, &'a Check)> {
    let checks = project.exercise.spec.checks.iter();
    checks.filter(move |(_, check)| check.claims_on(&project.board.id).next().is_some())
}

fn result(
    project: Project,
    id: &str,
    check: &Check,
    status: CheckStatus,
    message: String,
) -> CheckResult {
    let board = project.board.id.clone();
    CheckResult {
        id: id.to_owned(),
        name: check.claim.clone(),
        board,
        status,
        message,
        stopped_at: None,
    }
}

/// `Ok` if `holds`, else the reason why the claim is false.
fn require(holds: bool, why_not: impl FnOnce() -> String) -> Judged {
    if holds { Ok(()) } else { Err(Stop::False(why_not())) }
}
