//! The files that an instructor supplies in place of someone's own.

use std::path::Path;

use super::gather::{Context, Gathered};
use super::names::Names;
use super::sample::Sample;
use super::walk::{Item, Source};
use super::{ClassError, settle};
use crate::course::{Course, Exercise};
use crate::files::Files;

/// The editable files in a folder, an archive or a single file, by `EXERCISE/FILE`. Nothing about
/// them may be in doubt.
pub fn read_repair(
    path: &Path,
    course: &Course,
    chosen: &[&Exercise],
) -> Result<Files, ClassError> {
    let unreadable = |error| ClassError::Unreadable { path: path.into(), error };
    let no_repair = |why: String| ClassError::NoRepair { path: path.into(), why };
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let names = Names::new(course);
    let (source, folder) = match Source::at(path).map_err(unreadable)? {
        Source::Archive(file) if names.may_be_editable(&name_of(path)) => {
            (Source::File(file), path.parent().unwrap_or(path))
        }
        source => (source, path),
    };
    // The folder's own name counts, as it may be an exercise's.
    let top = Some(name_of(folder)).filter(|name| names.exercise_in(name).is_some());
    let mut context = Context::new(course, chosen);
    let mut found = Gathered::new("");
    let mut visit = |below: &[String], item: Item| {
        found.add(&mut context, &[top.as_slice(), below].concat(), item, 0)
    };
    source.walk(&mut visit).map_err(unreadable)?;
    let unread = found.unread.listed().filter(|_| found.may_hide_work);
    if let Some(why) = found.refused.take().or(unread) {
        return Err(no_repair(why));
    }
    let mut files = Files::new();
    for (id, work) in settle::choose(&mut found, &mut Sample::default()) {
        for (name, content) in work {
            files.insert(format!("{id}/{name}"), content.map_err(no_repair)?);
        }
    }
    if files.is_empty() {
        let why = "it has no editable file. Give each its name in the starter, in a folder that \
                   is named for its exercise";
        return Err(no_repair(why.into()));
    }
    Ok(files)
}
