//! The options of `bytelab check` with which an instructor decides about a submission.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{bail, ensure};
use unicode_normalization::UnicodeNormalization;

use crate::course::{Course, Exercise};
use crate::report::labels;
use crate::submission::{Decisions, Submission, read_repair};
use crate::text::{closest, did_you_mean, list};

#[derive(clap::Args)]
#[group(id = "decisions")]
#[command(next_help_heading = "For a class")]
pub struct Options {
    /// Grade the files at PATH in place of this person's, in every regrade too
    #[arg(long, num_args = 2, value_names = ["NAME", "PATH"])]
    repair: Vec<OsString>,
    /// Let the mark of someone who is held back stand, in every regrade too
    #[arg(long, value_name = "NAME")]
    accept: Vec<String>,
    /// Give this person's mark to this Canvas user, in every regrade too
    #[arg(long, num_args = 2, value_names = ["NAME", "ID"])]
    canvas_id: Vec<String>,
}

impl Options {
    pub fn are_given(&self) -> bool {
        !(self.repair.is_empty() && self.accept.is_empty() && self.canvas_id.is_empty())
    }

    /// Adds these to the `decisions` that are kept, and applies them all. Gives what to say of that.
    pub fn apply(
        &self,
        class: &mut [Submission],
        mut decisions: Decisions,
        course: &Course,
        chosen: &[&Exercise],
    ) -> anyhow::Result<Vec<String>> {
        let labels = labels(class.iter().map(|it| (it.name.as_str(), &it.identity)));
        let find = |name: &str| find(name, class, &labels);
        // Nothing is kept until every option has been understood.
        let (mut repairs, mut users) = (Vec::new(), Vec::new());
        for [name, path] in self.repair.as_chunks().0 {
            let person = find(&name.to_string_lossy())?;
            repairs.push((person, read_repair(Path::new(path), course, chosen)?));
        }
        for [name, id] in self.canvas_id.as_chunks().0 {
            let is_number = !id.is_empty() && id.bytes().all(|it| it.is_ascii_digit());
            ensure!(
                is_number,
                "`{id}` is no Canvas user id. Take it from the gradebook's ID column"
            );
            users.push((find(name)?, id));
        }
        let accepted = self.accept.iter().map(|name| find(name)).collect::<Result<Vec<_>, _>>()?;
        for (person, id) in &users {
            let has_it = |other: &usize| {
                class[*other].identity.canvas_id.as_ref() == Some(id)
                    || users.contains(&(*other, id))
            };
            if let Some(other) = (0..class.len()).filter(|other| other != person).find(has_it) {
                bail!("Canvas user {id} cannot be both {} and {}", labels[*person], labels[other]);
            }
        }

        let mut kept = BTreeMap::new();
        for (person, files) in &repairs {
            kept.insert(*person, decisions.decide(&class[*person], |it| it.repair(files))?);
        }
        for (person, id) in users {
            kept.insert(
                person,
                decisions.decide(&class[person], |it| it.canvas_id = Some(id.clone()))?,
            );
        }
        for person in accepted {
            kept.insert(person, decisions.decide(&class[person], |it| it.accepted = true)?);
        }
        let remarks = Vec::from_iter(kept.iter().map(|(person, path)| {
            format!(
                "Kept your decision about {}. To undo it, delete {}.",
                labels[*person],
                path.display()
            )
        }));
        class.iter_mut().try_for_each(|person| decisions.apply(person, &course.exercises))?;
        Ok(remarks)
    }
}

/// The one person who has this label in the summary, or else this name or this id.
fn find(typed: &str, class: &[Submission], labels: &[String]) -> anyhow::Result<usize> {
    let typed: String = typed.nfc().collect();
    if let Some(person) = labels.iter().position(|label| *label == typed) {
        return Ok(person);
    }
    let is_meant = |person: &usize| {
        let Submission { name, identity, .. } = &class[*person];
        name.to_lowercase() == typed.to_lowercase() || identity.id() == Some(&typed)
    };
    match Vec::from_iter((0..class.len()).filter(is_meant))[..] {
        [person] => Ok(person),
        [] => {
            let closest = closest(&typed, labels.iter().map(String::as_str));
            bail!("nobody in the class is called `{typed}`.{}", did_you_mean(closest))
        }
        ref several => {
            let labels = list(several.iter().map(|&person| format!("`{}`", labels[person])));
            bail!("`{typed}` could be any of {labels}. Give one of those")
        }
    }
}
