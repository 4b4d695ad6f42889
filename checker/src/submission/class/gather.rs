//! Going through one person's files, within the limits, and keeping those that could be graded.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use super::home::{self, Location, Place};
use super::limits::{self, Budget};
use super::names::{Names, any_archive_stem, archive_stem, editable_name, is_litter, starter_name};
use super::sample::Sample;
use super::walk::{Content, Flow, Item};
use crate::course::{ANSWERS, Course, Exercise};
use crate::files::Blob;
use crate::submission::workspace::{OWN_COURSE, RECORD, Record};
use crate::text::{list, size, thousands};

/// How many [`Unknown`] files of one person's are remembered.
const UNKNOWN_FILES: usize = 256;

/// What is shared while a class is read.
pub struct Context<'c> {
    pub course: &'c Course,
    pub names: Names<'c>,
    /// The exercises that were asked for, which loose files belong to. Empty for all.
    pub chosen: &'c [&'c Exercise],
    /// Most people hand in many of the same files; each is held once.
    pub blobs: HashMap<blake3::Hash, Blob>,
}

impl<'c> Context<'c> {
    pub fn new(course: &'c Course, chosen: &'c [&'c Exercise]) -> Self {
        Self { course, names: Names::new(course), chosen, blobs: HashMap::new() }
    }

    fn is_wanted(&self, exercise: &Exercise) -> bool {
        self.chosen.is_empty() || self.chosen.iter().any(|it| it.id == exercise.id)
    }
}

/// A file that could be an exercise's editable file.
pub struct Candidate {
    pub path: String,
    pub place: Place,
    pub content: Result<Blob, String>,
}

/// A file that is not the starter's, and is a source or is named somewhat like an editable file.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Unknown<'c> {
    pub place: Place,
    pub path: String,
    /// The id of the exercise whose folder it is in.
    pub exercise: Option<&'c str>,
}

/// What has been found of one person's so far.
#[derive(Default)]
pub struct Gathered<'c> {
    pub name: String,
    /// By exercise id, then by the exercise's name for the file.
    pub candidates: BTreeMap<&'c str, BTreeMap<&'c str, Vec<Candidate>>>,
    /// Files named like editable ones that nothing ties to an exercise.
    pub homeless: Vec<String>,
    /// Files that the course does not know, or that are for exercises that were not asked for.
    pub strays: Sample,
    pub unknown: BTreeSet<Unknown<'c>>,
    /// What could not be looked into.
    pub unread: Sample,
    /// Some of that could hold an editable file.
    pub may_hide_work: bool,
    /// The compiler versions in each workspace, by its folder's path with the final `/`.
    pub workspaces: BTreeMap<String, BTreeMap<String, String>>,
    /// Copies of the course's own repository, by path in the same form.
    pub checkouts: BTreeSet<String>,
    /// It carries or names a private course.
    pub has_own_course: bool,
    /// It has any file at all, even one that is ignored.
    pub has_files: bool,
    /// The limit that the submission is past.
    pub refused: Option<String>,
    /// The sum of a hash for each file that matters, which the order of reading does not change.
    pub fingerprint: u64,
    entries: usize,
    ignored_entries: usize,
    budget: Rc<Budget>,
    kept_bytes: u64,
}

impl<'c> Gathered<'c> {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Takes in one item at `path` below the person's top, inside `depth` of their archives.
    pub fn add(
        &mut self,
        context: &mut Context<'c>,
        path: &[String],
        item: Item,
        depth: usize,
    ) -> Flow {
        let Some((name, folders)) = path.split_last() else {
            if let Some(why) = item.flaw() {
                self.unread.add(format!("the submission {why}"));
            }
            return Flow::Continue;
        };
        let is_tooling = |name: &String| matches!(name.as_str(), "target" | "node_modules");
        let is_record = path.iter().rev().take(2).eq(RECORD.rsplit('/'));
        let visible = match item {
            Item::Folder if name == ".bytelab" => folders,
            _ if is_record => &path[..path.len() - 2],
            _ => path,
        };
        let is_hidden = visible.iter().any(|name| is_litter(name) || is_tooling(name));
        let could_hold_work =
            any_archive_stem(name).is_some() || context.names.may_be_editable(name);
        let is_output = matches!(item, Item::File(_))
            && !(could_hold_work || is_record)
            && folders.iter().any(|folder| folder == "build");
        self.has_own_course |= path.iter().any(|name| name == OWN_COURSE);
        // What a hidden folder holds is not looked at.
        self.has_files |= !matches!(item, Item::Folder) || is_hidden;
        if is_hidden || is_output {
            self.ignored_entries += usize::from(depth > 0);
            if self.ignored_entries > limits::IGNORED_ENTRIES {
                let limit = thousands(limits::IGNORED_ENTRIES as u64);
                self.refuse(format!("its archives hold more than {limit} files"));
            }
            return Flow::SkipFolder;
        }
        if !self.admit(path) {
            return Flow::SkipFolder;
        }
        let shown = path.join("/");
        match item {
            Item::Folder => {}
            _ if path.iter().any(|name| name == "..") => {
                self.not_read(format!("{shown} points outside its folder"), could_hold_work);
            }
            Item::File(content) if is_record => self.workspace(visible, content),
            Item::File(content) if any_archive_stem(name).is_some() => {
                self.mark(&shown, &content.size().to_le_bytes());
                match archive_stem(name) {
                    Some(_) => self.open(context, path, content, depth),
                    None => self.not_read(format!("{shown} is not a zip or a tarball"), true),
                }
            }
            Item::File(_) if name == "course.yaml" => {
                _ = self.checkouts.insert(folder_path(folders))
            }
            item if context.names.may_be_editable(name) => self.consider(context, path, item),
            Item::Special(why) => {
                let is_work = context.names.is_course_folder(name)
                    || context.names.exercise_in(name).is_some();
                self.not_read(format!("{shown} {why}"), could_hold_work || is_work);
            }
            Item::Unreadable(why) => self.not_read(format!("{shown} {why}"), true),
            Item::File(content) => self.stray(context, path, || content.size()),
        }
        Flow::Continue
    }

    fn not_read(&mut self, what: String, may_hide_work: bool) {
        self.mark(&what, &[]);
        self.unread.add(what);
        self.may_hide_work |= may_hide_work;
    }

    fn mark(&mut self, path: &str, content: &[u8]) {
        let hash = blake3::Hasher::new().update(path.as_bytes()).update(content).finalize();
        let start = hash.as_bytes().first_chunk().copied().unwrap_or_default();
        self.fingerprint = self.fingerprint.wrapping_add(u64::from_le_bytes(start));
    }

    /// Counts one more entry, and says whether the submission is still within the limits.
    fn admit(&mut self, path: &[String]) -> bool {
        self.entries += 1;
        if self.entries > limits::ENTRIES {
            self.refuse(format!("it holds more than {} files", thousands(limits::ENTRIES as u64)));
        } else if path.len() > limits::FOLDER_DEPTH {
            self.refuse(format!("its folders are nested more than {} deep", limits::FOLDER_DEPTH));
        } else if path.iter().map(String::len).sum::<usize>() > limits::PATH_BYTES {
            self.refuse(format!(
                "a path in it is longer than {} bytes",
                thousands(limits::PATH_BYTES as u64)
            ));
        }
        self.refused.is_none()
    }

    fn refuse(&mut self, why: String) {
        self.refused.get_or_insert(why);
        self.candidates.clear();
    }

    fn open(&mut self, context: &mut Context<'c>, path: &[String], content: Content, depth: usize) {
        if depth == limits::ARCHIVE_DEPTH {
            return self.refuse(format!("its archives are nested more than {depth} deep"));
        }
        let budget = self.budget.clone();
        if depth == 0 {
            budget.grow(content.stored());
        }
        let walked = content.walk(&budget, &mut |inner, item| {
            let flow = self.add(context, &[path, inner].concat(), item, depth + 1);
            if self.refused.is_some() { Flow::Stop } else { flow }
        });
        let allowances =
            [(&budget.wanted, limits::ARCHIVE_BYTES), (&budget.ignored, limits::IGNORED_BYTES)];
        if let Some((_, limit)) = allowances.iter().find(|(allowance, _)| allowance.is_spent()) {
            self.refuse(format!("its archives unpack to more than {}", size(*limit)));
        } else if let Err(error) = walked {
            self.not_read(format!("{} cannot be read: {error}", path.join("/")), true);
        }
    }

    fn workspace(&mut self, folder: &[String], content: Content) {
        const RECORD_BYTES: u64 = 4096;
        let bytes = content.read(RECORD_BYTES).ok().flatten().unwrap_or_default();
        self.count_kept(bytes.len() as u64);
        let record = Record::parse(&bytes);
        self.has_own_course |= record.course.is_some();
        self.workspaces.insert(folder_path(folder), record.toolchains);
    }

    /// Takes note of a file that is no editable one, unless it is the starter's.
    fn stray(&mut self, context: &Context<'c>, path: &[String], size: impl FnOnce() -> u64) {
        let Some((file, folders)) = path.split_last() else { return };
        let mut is_supplied =
            context.names.is_supplied(file) && !context.names.may_be_editable(file);
        if context.names.may_be_work(file)
            && let Some(Location { place, exercise, .. }) = home::locate(&context.names, folders)
            && exercise.is_none_or(|it| context.is_wanted(it))
        {
            let exercises = if exercise.is_some() { exercise.as_slice() } else { context.chosen };
            if !exercises.is_empty() {
                let is_given = |name| !exercises.iter().any(|it| it.is_editable(name));
                is_supplied =
                    exercises.iter().filter_map(|it| starter_name(it, file)).any(is_given);
            }
            if !is_supplied {
                let exercise = exercise.map(|it| it.id.as_str());
                self.unknown.insert(Unknown { place, path: path.join("/"), exercise });
            }
            if self.unknown.len() > UNKNOWN_FILES {
                self.unknown.pop_last();
            }
        }
        if !is_supplied {
            self.mark(&path.join("/"), &size().to_le_bytes());
            self.strays.add(path.join("/"));
        }
    }

    /// Ties a file that is named like an editable one to its exercise.
    fn consider(&mut self, context: &mut Context<'c>, path: &[String], item: Item) {
        let Some((file, folders)) = path.split_last() else { return };
        let Some(Location { place, exercise, workspace }) = home::locate(&context.names, folders)
        else {
            return;
        };
        let shown = path.join("/");
        if let Some(top) = workspace {
            self.workspaces.entry(folder_path(top)).or_default();
        }
        let size = if let Item::File(content) = &item { Some(content) } else { None };
        let size = || size.map_or(0, Content::size);
        let exercises = match exercise {
            None if !context.chosen.is_empty() => context.chosen.to_vec(),
            _ => match exercise.or_else(|| context.names.exercise_in(&self.name)) {
                Some(exercise) => vec![exercise],
                None => {
                    self.mark(&shown, &size().to_le_bytes());
                    return self.homeless.push(shown);
                }
            },
        };
        let homes = exercises.into_iter().filter(|exercise| context.is_wanted(exercise));
        let mut homes = Vec::from_iter(homes.filter_map(|it| Some((it, editable_name(it, file)?))));
        if homes.is_empty() {
            return self.stray(context, path, size);
        }
        let mut content = match item {
            Item::File(content) => self.keep(context, content),
            item => Err(item.flaw().unwrap_or_default().to_owned()),
        };
        self.mark(&shown, &content.as_ref().map_or([0; 32], |blob| blob.digest().into()));
        let mut is_placed = homes.len() == 1;
        if let Ok(blob) = &content
            && place == Place::Loose
            && homes[0].1 == ANSWERS
            && !context.chosen.is_empty()
            && let Some(own) =
                home::by_keys(&blob.text(), &context.course.exercises, context.chosen)
        {
            homes.retain(|(exercise, _)| own.iter().any(|it| it.id == exercise.id));
            is_placed = true;
        }
        if homes.is_empty() {
            return self.stray(context, path, || 0);
        }
        if content.is_ok() && !is_placed {
            content = Err(format!(
                "could belong to any of {}; put it in a folder that is named for its exercise",
                list(homes.iter().map(|(exercise, _)| &exercise.id))
            ));
        }
        for (exercise, name) in homes.into_iter().filter(|_| self.refused.is_none()) {
            let content = content.clone().map_err(|why| format!("{shown} {why}."));
            let files = self.candidates.entry(&exercise.id).or_default();
            files.entry(name).or_default().push(Candidate { path: shown.clone(), place, content });
        }
    }

    fn keep(&mut self, context: &mut Context, content: Content) -> Result<Blob, String> {
        let stated = Some(content.size()).filter(|size| *size <= limits::FILE_BYTES);
        self.count_kept(stated.unwrap_or(0));
        let bytes = content
            .read(limits::FILE_BYTES)
            .map_err(|error| format!("cannot be read: {error}"))?
            .ok_or_else(|| format!("is larger than the limit of {}", size(limits::FILE_BYTES)))?;
        let blob = Blob::new(bytes);
        Ok(context.blobs.entry(blob.digest()).or_insert(blob).clone())
    }

    fn count_kept(&mut self, bytes: u64) {
        self.kept_bytes += bytes.max(limits::LEAST_FILE_BYTES);
        if self.kept_bytes > limits::KEPT_BYTES {
            self.refuse(format!("its source files come to more than {}", size(limits::KEPT_BYTES)));
        }
    }
}

fn folder_path(names: &[String]) -> String {
    names.iter().flat_map(|name| [name, "/"]).collect()
}
