//! `bytelab course export`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::bail;

use crate::cli::Global;
use crate::course::{Course, Exercise};
use crate::export::{AUTOGRADER, Export, GitName, REPOSITORY};
use crate::text::{count, list, printable};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to put the starter repository and the Gradescope autograder in
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Export this exercise. Repeat it for more [default: all]
    #[arg(long = "exercise", value_name = "ID")]
    exercises: Vec<String>,
    /// Export this chapter, given by its number or its name. Repeat it for more
    #[arg(long = "chapter", value_name = "CHAPTER")]
    chapters: Vec<String>,
    /// The git repository that GitHub and Gradescope install bytelab from
    #[arg(long, value_name = "URL")]
    install_from: GitName,
    /// The commit or tag to install, so that the checker cannot change during the term
    #[arg(long, value_name = "REV")]
    install_revision: Option<GitName>,
    /// Let the autograder run where there is no Landlock.
    /// A submission can then read the course's files
    #[arg(long)]
    allow_unconfined: bool,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let course = global.named_course()?;
    course.expect_key()?;
    let mut ids = args.exercises;
    for typed in &args.chapters {
        ids.extend(chapter(&course, typed)?.iter().map(|exercise| exercise.id.clone()));
    }
    let export = Export {
        course: &course,
        exercises: course.select(&ids)?,
        is_private: !course.is_built_in,
        install_from: args.install_from,
        revision: args.install_revision,
        allow_unconfined: args.allow_unconfined,
    };
    export.write(&args.folder)?;
    let [repository, autograder] = [REPOSITORY, AUTOGRADER].map(|name| args.folder.join(name));
    let points: u32 = export.exercises.iter().map(|exercise| exercise.spec.max_score()).sum();
    let mut said = format!(
        "Exported {}, worth {}.\n  \
         {}: push it to GitHub as a template for students\n  \
         {}: upload it to a Gradescope programming assignment",
        count(export.exercises.len(), "exercise"),
        count(points, "point"),
        repository.display(),
        autograder.display(),
    );
    if export.is_private {
        said += "\nThe autograder holds the answer key, so keep it from students. \
                 The repository has no key and no solution, but students can read its cases: \
                 grade with others (`bytelab course cases --seed N`).";
    }
    writeln!(anstream::stdout(), "{}", printable(&said))?;
    Ok(ExitCode::SUCCESS)
}

/// The exercises of `04-linker-script`, which may be typed as `4`, `04` or `linker-script`.
fn chapter<'c>(course: &'c Course, typed: &str) -> anyhow::Result<Vec<&'c Exercise>> {
    let is_meant = |exercise: &&Exercise| {
        let (number, name) = exercise.chapter.split_once('-').unwrap_or_default();
        let is_numbered = typed.parse::<u32>().is_ok_and(|typed| number.parse() == Ok(typed));
        is_numbered || typed == name || typed.trim_end_matches('/') == exercise.chapter
    };
    let exercises: Vec<_> = course.exercises.iter().filter(is_meant).collect();
    if exercises.is_empty() {
        let mut chapters: Vec<_> =
            course.exercises.iter().map(|exercise| &exercise.chapter).collect();
        chapters.dedup();
        bail!("there is no chapter `{typed}`. The chapters are: {}.", list(chapters));
    }
    Ok(exercises)
}
