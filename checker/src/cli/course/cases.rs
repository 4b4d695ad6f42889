//! `bytelab course cases`.

use std::io::Write;
use std::path::Path;

use anyhow::Context;

use crate::course::{Course, cases};
use crate::files;
use crate::runner::Runner;
use crate::text::count;

pub fn run(folder: &Path, ids: &[String], seed: u64) -> anyhow::Result<()> {
    let course = Course::load(Some(folder))
        .context("cases are stored in a course's folder; name one with --course")?;
    let runner = Runner::new(&course);
    for exercise in
        course.select(ids)?.into_iter().filter(|exercise| !exercise.spec.cases.is_empty())
    {
        let stored = runner.make_cases(exercise, seed).with_context(|| exercise.id.clone())?;
        let path = folder.join("exercises").join(exercise.folder()).join(cases::FILE);
        let json = serde_json::to_string_pretty(&stored)? + "\n";
        files::write_whole(&path, json.as_bytes())
            .with_context(|| format!("cannot write {}", path.display()))?;
        let number = stored.sets.values().map(Vec::len).sum::<usize>();
        writeln!(anstream::stdout(), "{}: {}", exercise.id, count(number, "case"))?;
    }
    Ok(())
}
