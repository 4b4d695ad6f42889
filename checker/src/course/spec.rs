//! The top level of `exercise.yaml`.
//! The comments on these types are what an editor shows an author.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::cases::CaseRecipe;
use super::claim::Claim;
use super::question::Question;
use super::recipe::Build;

/// An exercise of Counting Bytes.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spec {
    pub title: String,
    /// Its place in its chapter.
    pub order: u32,
    /// About how long a student needs.
    pub minutes: u32,
    /// The boards that it is checked on. All of them, if left out. `per_board` needs it.
    #[serde(default)]
    pub boards: Vec<String>,
    /// The only files that are taken from the student.
    pub editable: Vec<String>,
    /// Ways to build it, by name. The first is the one that is meant where none is named.
    pub builds: IndexMap<String, Build>,
    /// Sets of serial input, by name.
    /// `bytelab course cases` stores them with the solution's output.
    #[serde(default)]
    pub cases: IndexMap<String, CaseRecipe>,
    /// What `answers.yaml` must hold, by key.
    #[serde(default)]
    pub questions: IndexMap<String, Question>,
    /// What the compilers must do with the starter for the lesson to hold. Where one is false,
    /// nobody is marked on the exercise.
    #[serde(default)]
    pub premises: Vec<Check>,
    /// By id, in the order in which a student meets them.
    pub checks: IndexMap<String, Check>,
    pub goals: Vec<Goal>,
    /// Hints for a check that has used up its own, gentlest first.
    #[serde(default)]
    pub hints: Vec<String>,
    /// How `starter` and each `wrong/NAME` must fail.
    #[serde(default)]
    pub failures: IndexMap<String, ExpectedFailure>,
    /// Rank the class by the first build's flash bytes, among those who pass this check.
    pub ranked_if: Option<String>,
}

/// One line of a student's results.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Check {
    /// What is true when it passes, such as "your program links in half the RAM".
    pub claim: String,
    /// The build that it is about.
    pub build: Option<String>,
    /// Earlier checks. If one of them has not passed, this one is skipped.
    #[serde(default)]
    pub needs: Vec<String>,
    /// What must hold on every board.
    #[serde(default)]
    pub that: Vec<Claim>,
    /// What must hold on one board as well.
    #[serde(default)]
    pub per_board: BTreeMap<String, Vec<Claim>>,
    /// Added to the message when one of its claims is measured and found false.
    pub advice: Option<String>,
    /// Shown one at a time while it fails, gentlest first.
    #[serde(default)]
    pub hints: Vec<String>,
}

/// Points for checks that hold on every board.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub title: String,
    pub points: u32,
    pub checks: Vec<String>,
}

/// What `bytelab course verify` must see when it checks a starter or a wrong answer.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ExpectedFailure {
    /// The check that fails.
    pub check: String,
    /// Words from its message, which show that it fails for the intended reason.
    pub says: String,
}

impl Spec {
    pub fn runs_on(&self, board: &str) -> bool {
        self.boards.is_empty() || self.boards.iter().any(|id| id == board)
    }

    pub fn max_score(&self) -> u32 {
        self.goals.iter().fold(0, |sum, goal| sum.saturating_add(goal.points))
    }

    /// The build that is meant where none is named.
    pub fn first_build(&self) -> &str {
        self.builds.keys().next().map_or("", String::as_str)
    }

    /// The ids of `checks` and of all that they need.
    pub fn with_needs<'a>(&'a self, checks: &'a [String]) -> BTreeSet<&'a str> {
        let mut found: BTreeSet<&str> = checks.iter().map(String::as_str).collect();
        // Needs point backwards, so one pass from the end meets them all.
        for (id, check) in self.checks.iter().rev() {
            if found.contains(id.as_str()) {
                found.extend(check.needs.iter().map(String::as_str));
            }
        }
        found
    }
}

impl Check {
    /// Its claims on one board. With none, the check does not apply there.
    pub fn claims_on(&self, board: &str) -> impl Iterator<Item = &Claim> {
        self.that.iter().chain(self.per_board.get(board).into_iter().flatten())
    }

    /// Its claims on any board.
    pub fn all_claims(&self) -> impl Iterator<Item = &Claim> {
        self.that.iter().chain(self.per_board.values().flatten())
    }
}
