//! The folder of results. Its top holds the latest run, and `earlier/` every run before it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::history::{self, Hashes, hash_of};
use super::{Bundle, Report};
use crate::files::{remove_leftovers, stem_and_extension, write_new, write_whole};
use crate::submission::out_folder::{EARLIER, FEEDBACK, LEDGER, RESULTS};
use crate::text::list;

/// Starts the name of the folder in which a run's files wait until all are written.
const STAGING: &str = ".bytelab-staging-";
/// For file systems that cannot lock a folder.
const LOCK: &str = ".bytelab-lock";

/// What the latest run wrote.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Ledger {
    #[serde(default)]
    assignment: Option<String>,
    /// The hashes that a file may have while nobody has edited it.
    #[serde(flatten)]
    files: BTreeMap<String, BTreeSet<String>>,
}

/// Why results could not be saved.
#[derive(Debug, thiserror::Error)]
#[error(
    "cannot write {}: {error}. Put that right, or choose another folder with --out, and run the \
     same command again: what has been built is cached",
    path.display()
)]
pub struct SaveError {
    path: PathBuf,
    error: io::Error,
}

/// What became of the files that were in the folder.
pub struct Saved {
    /// For each file that someone has edited, the name under which the new one was written instead.
    pub beside: BTreeMap<String, String>,
    /// Where the results that were replaced are now.
    pub earlier: Option<PathBuf>,
    /// The files that someone had edited and that are now only there.
    pub moved_edits: Vec<String>,
}

/// A folder that results can be written to.
pub struct OutFolder(PathBuf);

impl OutFolder {
    /// Makes the folder and tries it, so that a bad one is known before any grading. The ledger
    /// marks it as no student's, even if this run gets no further.
    pub fn create(path: &Path) -> Result<Self, SaveError> {
        let tried = write_new(&path.join(LEDGER), b"{}").and_then(|_| tempfile::tempfile_in(path));
        tried.map(|_| Self(path.into())).map_err(failed(path))
    }

    /// Puts a run's files at the top, once whatever they replace is safe in `earlier/`.
    ///
    /// Edits stay in place through a regrade. Under another assignment's results they would be
    /// taken for those, so they go with their own run.
    pub fn save(&self, bundle: &Bundle, report: &Report) -> Result<Saved, SaveError> {
        let lock = self.lock();
        self.tidy(lock.is_some());
        let old: Ledger = self.read(LEDGER).unwrap_or_default();
        let present = self.present(&old);
        let is_new = |name: &String| {
            bundle.files.get(name).is_some_and(|it| Some(&it.digest()) == present.get(name))
        };
        let is_as_written = |name: &String| {
            old.files.get(name).is_some_and(|it| it.contains(&present[name].to_string()))
        };
        let edited = present.keys().filter(|name| !is_new(name) && !is_as_written(name));
        let edited = BTreeSet::from_iter(edited);
        let last = std::cell::LazyCell::new(|| self.read::<Report>(RESULTS));
        let edits_stay = !edited.is_empty()
            && match old.files.is_empty() {
                // Without a ledger, results are a run's. Other files of such names are someone's own.
                true => last.is_none(),
                false => {
                    old.assignment.as_ref().is_none_or(|it| *it == bundle.assignment)
                        // An interrupted run may have left no results.
&& last.as_ref().is_none_or(|last| is_regrade(last, report))
                }
            };

        let mut new = Ledger { assignment: Some(bundle.assignment.clone()), ..Ledger::default() };
        let (mut beside, mut incoming) = (BTreeMap::new(), Vec::new());
        let mut outgoing = BTreeSet::from_iter(present.keys());
        outgoing.retain(|name| !(edits_stay && edited.contains(name)));
        for (name, content) in &bundle.files {
            let is_free = |name: &String| match present.get(name) {
                Some(hash) => outgoing.contains(name) || *hash == content.digest(),
                None => self.0.join(name).symlink_metadata().is_err(),
            };
            let Some(target) = names_for(name).find(is_free) else {
                return Err(failed(&self.0.join(name))(ErrorKind::AlreadyExists.into()));
            };
            // A file that stays the same keeps its date, which shows whose feedback to send again.
            match present.get(&target) == Some(&content.digest()) {
                true => _ = outgoing.remove(&target),
                false => incoming.push((target.clone(), content.bytes())),
            }
            new.files.insert(target.clone(), [content.digest().to_string()].into());
            beside.extend((target != *name).then(|| (name.clone(), target)));
        }
        let ledger = serde_json::json!(new).to_string();
        if new != old {
            incoming.insert(0, (LEDGER.into(), ledger.as_bytes()));
        }

        let title = || match (&old.assignment, &*last) {
            (Some(title), last) if last.as_ref().is_none_or(|it| it.course.title != *title) => {
                title.clone()
            }
            (_, last) => list(last.iter().flat_map(Report::columns).map(|it| &it.id)),
        };
        let earlier = self.replace(&incoming, &outgoing, |staging| {
            history::keep(&self.0, &present, &outgoing, &title(), staging)
        })?;
        let are_known = !edits_stay && !old.files.is_empty();
        let moved_edits = edited.into_iter().filter(|_| are_known).cloned().collect();
        Ok(Saved { beside, earlier, moved_edits })
    }

    /// Nothing changes until all that takes room has been written. Then the old files go before
    /// the new ones come, so that no interruption leaves two runs' files side by side.
    fn replace(
        &self,
        incoming: &[(String, &[u8])],
        outgoing: &BTreeSet<&String>,
        keep: impl FnOnce(&Path) -> io::Result<PathBuf>,
    ) -> Result<Option<PathBuf>, SaveError> {
        if incoming.is_empty() && outgoing.is_empty() {
            return Ok(None);
        }
        let staging = tempfile::Builder::new().prefix(STAGING).tempdir_in(&self.0);
        let staging = staging.map_err(failed(&self.0))?;
        let staged = |index: usize| staging.path().join(index.to_string());
        for (index, (name, bytes)) in incoming.iter().enumerate() {
            let path = self.0.join(name);
            let folder = fs::create_dir_all(path.parent().unwrap_or(&self.0));
            folder.and_then(|()| fs::write(staged(index), bytes)).map_err(failed(&path))?;
        }
        let earlier = (!outgoing.is_empty()).then(|| keep(staging.path()));
        let earlier = earlier.transpose().map_err(failed(&self.0.join(EARLIER)))?;
        for path in outgoing.iter().map(|name| self.0.join(name)) {
            fs::remove_file(&path).map_err(failed(&path))?;
        }
        for (index, (name, bytes)) in incoming.iter().enumerate() {
            let path = self.0.join(name);
            // `feedback/` may be a link to another disk.
            let moved = fs::rename(staged(index), &path).or_else(|_| write_whole(&path, bytes));
            moved.map_err(failed(&path))?;
        }
        Ok(earlier)
    }

    /// Waits for any other run that is saving here.
    fn lock(&self) -> Option<File> {
        let locked = |file: io::Result<File>| file.ok().filter(|file| file.lock().is_ok());
        locked(File::open(&self.0)).or_else(|| locked(File::create(self.0.join(LOCK))))
    }

    /// Removes what interrupted runs left.
    fn tidy(&self, is_alone: bool) {
        remove_leftovers(&self.0);
        remove_leftovers(&self.0.join(FEEDBACK));
        for name in self.names_in("").filter(|name| is_alone && name.starts_with(STAGING)) {
            let _ = fs::remove_dir_all(self.0.join(name));
        }
    }

    /// The files here that are named as a run's are, whoever wrote them.
    fn present(&self, ledger: &Ledger) -> Hashes {
        static NAME: LazyLock<Regex> = LazyLock::new(|| {
            let new = r"(\.new(-[0-9]+)?)?";
            let top = format!(
                r"(grades|canvas|moodle){new}\.csv|report{new}\.html|results{new}\.json|junit{new}\.xml"
            );
            Regex::new(&format!(r"^({top}|{FEEDBACK}/[^.].*\.txt)$")).expect("a valid pattern")
        });
        let feedback = self.names_in(FEEDBACK).map(|name| format!("{FEEDBACK}/{name}"));
        let names = self.names_in("").chain(feedback).filter(|name| NAME.is_match(name));
        let listed = ledger.files.keys().filter(|name| is_inside(name)).cloned();
        let names = BTreeSet::from_iter(names.chain(listed)).into_iter();
        names.filter_map(|name| Some((name.clone(), hash_of(&self.0.join(name))?))).collect()
    }

    fn names_in(&self, folder: &str) -> impl Iterator<Item = String> {
        history::names_in(&self.0.join(folder)).into_iter()
    }

    fn read<T: serde::de::DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_slice(&fs::read(self.0.join(name)).ok()?).ok()
    }
}

/// Whether `new` grades the same exercises as `last`, for at least half of its people.
fn is_regrade(last: &Report, new: &Report) -> bool {
    let exercises =
        |report: &Report| BTreeSet::from_iter(report.columns().iter().map(|it| it.id.clone()));
    let people = BTreeSet::from_iter(new.submissions.iter().map(|it| (&it.name, it.id())));
    let again = last.submissions.iter().filter(|it| people.contains(&(&it.name, it.id()))).count();
    exercises(last) == exercises(new) && 2 * again >= last.submissions.len()
}

/// `grades.csv`, `grades.new.csv`, `grades.new-2.csv` and so on.
fn names_for(name: &str) -> impl Iterator<Item = String> {
    let (stem, ending) = stem_and_extension(name);
    let numbered = (2..100).map(move |number| format!("{stem}.new-{number}.{ending}"));
    [name.to_owned(), format!("{stem}.new.{ending}")].into_iter().chain(numbered)
}

fn is_inside(name: &str) -> bool {
    Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
}

fn failed(path: &Path) -> impl FnOnce(io::Error) -> SaveError {
    move |error| SaveError { path: path.into(), error }
}
