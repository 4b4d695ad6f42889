//! Serial input drawn from a seed, and `cases.json`, which stores it with the solution's output.

use indexmap::IndexMap;
use rand::SeedableRng;
use rand::distr::Distribution;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CourseError, Exercise};

/// The name of the stored cases in an exercise's folder.
pub const FILE: &str = "cases.json";
/// How often `*` and `+` repeat at most in a pattern.
const OPEN_REPEATS: u32 = 16;

/// How to make one set of cases. Each case is one run from reset.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CaseRecipe {
    /// Inputs that must be tried. They come first, so make the first one short and readable.
    #[serde(default)]
    pub fixed: Vec<String>,
    /// Regular expressions. Random inputs that match them are drawn, from each in turn.
    #[serde(default)]
    pub patterns: Vec<String>,
    /// How many random inputs to draw.
    #[serde(default)]
    pub count: u16,
    /// The build of the solution that gives the expected output.
    pub build: Option<String>,
    /// For a program that never ends: the chip time to watch it for. Its LED is stored too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub watch_ms: Option<u64>,
    /// How many instructions one run may take, if honest work can need more than the usual 50
    /// million.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_instructions: Option<u64>,
}

/// `cases.json`.
#[derive(Debug, Serialize, Deserialize)]
pub struct StoredCases {
    pub seed: u64,
    /// A hash of the recipes, which shows when the cases are out of date.
    pub recipes: String,
    pub sets: IndexMap<String, Vec<Case>>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Case {
    pub input: String,
    pub output: String,
    /// Milliseconds on, off, on and so on, from the first time that the LED lights.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub led_ms: Vec<u32>,
}

impl CaseRecipe {
    /// The inputs that `seed` gives.
    pub fn inputs(&self, seed: u64) -> Result<Vec<String>, rand_regex::Error> {
        let patterns =
            self.patterns.iter().map(|text| rand_regex::Regex::compile(text, OPEN_REPEATS));
        let patterns = patterns.collect::<Result<Vec<_>, _>>()?;
        let mut random = rand_pcg::Pcg64::seed_from_u64(seed);
        let drawn = patterns.iter().cycle().take(self.count.into()).map(|pattern| {
            let bytes: Vec<u8> = pattern.sample(&mut random);
            String::from_utf8_lossy(&bytes).into_owned()
        });
        Ok(self.fixed.iter().cloned().chain(drawn).collect())
    }
}

impl Exercise {
    /// What [`StoredCases::recipes`] is when the stored cases are up to date.
    pub fn case_recipes_hash(&self) -> String {
        let recipes = serde_json::to_vec(&self.spec.cases).unwrap_or_default();
        blake3::hash(&recipes).to_hex()[..16].to_owned()
    }

    /// The stored cases, if they are there and up to date.
    pub fn stored_cases(&self) -> Result<StoredCases, CourseError> {
        let invalid = |problem: &str| CourseError::Invalid {
            file: format!("exercises/{}/{FILE}", self.folder()),
            line: None,
            problem: format!("{problem}; `bytelab course cases {}` writes it", self.id),
        };
        let file = self.files.get(FILE).ok_or_else(|| invalid("it is missing"))?;
        let stored: StoredCases =
            serde_json::from_slice(file.bytes()).map_err(|error| invalid(&error.to_string()))?;
        let has_every_set = self
            .spec
            .cases
            .keys()
            .all(|set| stored.sets.get(set).is_some_and(|cases| !cases.is_empty()));
        if stored.recipes != self.case_recipes_hash() || !has_every_set {
            return Err(invalid("it does not match the `cases` of exercise.yaml"));
        }
        Ok(stored)
    }
}
