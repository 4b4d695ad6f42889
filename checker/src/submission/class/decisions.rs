//! What the instructor has decided about submissions, kept for every later regrade.
//!
//! A decision is about one person's files for one set of exercises. It does not reach their next
//! assignment, or what they hand in instead. A repair that no longer fits holds its exercise back.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::course::Exercise;
use crate::files::{Blob, Files, remove_leftovers, write_whole};
use crate::submission::{Decision, Submission, out_folder};
use crate::text::{decode, list};

/// Why a decision could not be read or kept.
#[derive(Debug, thiserror::Error)]
#[error("cannot use the decision in {}: {error}", path.display())]
pub struct DecisionError {
    path: PathBuf,
    error: io::Error,
}

/// All that has been decided about one submission.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// For whoever opens the file.
    about: String,
    /// The mark stands, whatever could not be read.
    pub accepted: bool,
    pub canvas_id: Option<String>,
    /// The text that is graded in place of theirs, by `EXERCISE/FILE`.
    files: BTreeMap<String, String>,
}

/// The decisions in a folder of results that are about some exercises.
pub struct Decisions {
    folder: PathBuf,
    exercises: BTreeSet<String>,
    assignment: Option<String>,
    names: BTreeSet<String>,
}

impl Record {
    /// Adds files by `EXERCISE/FILE`.
    pub fn repair(&mut self, files: &Files) {
        // UTF-8 is kept byte for byte, so that it keeps its hash.
        let text =
            |blob: &Blob| str::from_utf8(blob.bytes()).map_or_else(|_| blob.text(), Into::into);
        self.files.extend(files.iter().map(|(name, blob)| (name.clone(), text(blob))));
    }

    fn apply(self, person: &mut Submission, exercises: &[Exercise]) {
        let mut repaired = Vec::new();
        for exercise in exercises {
            for file in &exercise.spec.editable {
                let name = format!("{}/{file}", exercise.id);
                let Some(text) = self.files.get(&name) else { continue };
                let starter = |file: &String| (file.clone(), Ok(exercise.starter[file].clone()));
                let work = (person.exercises.entry(exercise.id.clone()))
                    .or_insert_with(|| exercise.spec.editable.iter().map(starter).collect());
                work.insert(file.clone(), Ok(Blob::new(text.as_str())));
                repaired.push(name);
            }
            let is_supplied = |file| self.files.contains_key(&format!("{}/{file}", exercise.id));
            if exercise.spec.editable.iter().all(is_supplied) {
                person.doubts.insert(exercise.id.clone(), false);
            }
        }
        if !repaired.is_empty() {
            person.notes.extend(person.problem.take());
        }
        person.decision = Some(Decision { accepted: self.accepted, repaired })
            .filter(|it| it.accepted || !it.repaired.is_empty());
        if self.canvas_id.is_some() {
            person.identity.canvas_id = self.canvas_id;
            person.identity.possible_canvas_ids.clear();
        }
    }
}

impl Decisions {
    /// `chosen` is empty if no exercises were named.
    pub fn open(
        out: &Path,
        chosen: &[&Exercise],
        assignment: Option<&str>,
    ) -> Result<Self, DecisionError> {
        let folder = out.join(out_folder::DECISIONS);
        remove_leftovers(&folder);
        let names = match fs::read_dir(&folder) {
            Ok(entries) => entries.flatten().flat_map(|it| it.file_name().into_string()).collect(),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                BTreeSet::new()
            }
            Err(error) => return Err(DecisionError { path: folder, error }),
        };
        let exercises = chosen.iter().map(|it| it.id.clone()).collect();
        Ok(Self { folder, exercises, assignment: assignment.map(String::from), names })
    }

    /// Adds to what has been decided about `person`, and gives the file that it is kept in.
    pub fn decide(
        &mut self,
        person: &Submission,
        change: impl FnOnce(&mut Record),
    ) -> Result<PathBuf, DecisionError> {
        let mut record = self.record(&self.file_name(person))?.unwrap_or_default();
        record.about = list([&person.name].into_iter().chain(&self.exercises));
        change(&mut record);
        let (name, json) = (self.file_name(person), serde_json::to_vec_pretty(&record));
        let path = self.folder.join(&name);
        self.names.insert(name);
        match json.map_err(io::Error::from).and_then(|json| write_whole(&path, &json)) {
            Ok(()) => Ok(path),
            Err(error) => Err(DecisionError { path, error }),
        }
    }

    /// Changes a submission as was decided.
    pub fn apply(&self, person: &mut Submission, all: &[Exercise]) -> Result<(), DecisionError> {
        if self.names.is_empty() {
            return Ok(());
        } else if let Some(record) = self.record(&self.file_name(person))? {
            record.apply(person, all);
            return Ok(());
        }
        let start = start_of_name(person);
        for name in self.names.iter().filter(|name| name.starts_with(&start)) {
            let files = self.record(name)?.unwrap_or_default().files;
            let repaired = files.keys().filter_map(|file| Some(file.split_once('/')?.0));
            let is_graded = |id: &&str| self.exercises.is_empty() || self.exercises.contains(*id);
            for id in repaired.filter(is_graded) {
                if person.doubts.insert(id.to_owned(), true).is_none() {
                    person.notes.push(format!(
                        "A repair of {id} is not used, as it was for other files, another \
                         --assignment or other --exercise options."
                    ));
                }
            }
        }
        Ok(())
    }

    fn record(&self, name: &str) -> Result<Option<Record>, DecisionError> {
        let Some(name) = self.names.get(name) else { return Ok(None) };
        let path = self.folder.join(name);
        let record = fs::read(&path).and_then(|json| Ok(serde_json::from_str(&decode(&json))?));
        record.map(Some).map_err(|error| DecisionError { path, error })
    }

    fn file_name(&self, person: &Submission) -> String {
        let case = short_hash(json!([self.exercises, self.assignment, person.fingerprint]));
        format!("{}{case}.json", start_of_name(person))
    }
}

fn start_of_name(person: &Submission) -> String {
    let name = String::from_iter(person.name.chars().filter(|it| it.is_alphanumeric()).take(40));
    format!("{name}-{}-", short_hash(json!([person.name, person.identity.id()])))
}

fn short_hash(value: Value) -> String {
    format!("{:.12}", blake3::hash(value.to_string().as_bytes()).to_hex())
}
