//! `bytelab course`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};

use super::{Global, desk, export, grade, verdict};
use crate::course::{Course, cases, scaffold};
use crate::files;
use crate::report::{self, Status, TextStyle};
use crate::runner::{Runner, Selection, sample};
use crate::text::{count, list, printable};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Prove that starters and wrong answers fail as intended, and that the other answers pass
    Verify {
        /// [default: every exercise]
        #[arg(value_name = "ID")]
        exercises: Vec<String>,
        /// Show what a student would read for each answer
        #[arg(long, short)]
        verbose: bool,
    },
    /// Make a new exercise from a small working one
    New {
        /// Its folder under exercises/, such as 04-linker-script/my-exercise
        #[arg(value_name = "CHAPTER/ID")]
        folder: String,
    },
    /// Draw serial cases and store them with the solution's output
    Cases {
        /// [default: every exercise]
        #[arg(value_name = "ID")]
        exercises: Vec<String>,
        /// Another seed gives other cases
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Write a starter git repository and a Gradescope autograder, without solutions
    Export(export::Args),
    /// What that autograder runs: grade one submission and print Gradescope's results.json
    #[command(hide = true)]
    Autograde(grade::Autograde),
    /// Print the JSON Schema of exercise.yaml
    Schema,
    /// Check sample work, some of it right and some wrong
    Demo,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    // Commands that write need a course on disk.
    let folder = global.course.clone().unwrap_or_else(|| PathBuf::from("."));
    match args.action {
        Action::Verify { exercises, verbose } => {
            return verify(&global.course()?, &exercises, verbose);
        }
        Action::Export(args) => return export::run(args, global),
        Action::Autograde(args) => return grade::autograde(args, global),
        Action::Demo => return demo(&global.course()?),
        Action::New { folder: exercise } => new(&folder, &exercise)?,
        Action::Cases { exercises, seed } => store_cases(&folder, &exercises, seed)?,
        Action::Schema => anstream::stdout().write_all(scaffold::schema().as_bytes())?,
    }
    Ok(ExitCode::SUCCESS)
}

fn verify(course: &Course, ids: &[String], verbose: bool) -> anyhow::Result<ExitCode> {
    let (runner, exercises) = (Runner::new(course), course.select(ids)?);
    let proofs = desk::with_progress("Verifying", |progress| runner.verify(&exercises, progress));
    let style = TextStyle { every_message: true, ..TextStyle::for_terminal() };
    let mut out = anstream::stdout();
    for proof in &proofs {
        let (id, variant, result) = (&proof.exercise.id, proof.variant, &proof.result);
        let score = result
            .score
            .map(|score| format!(" ({score}/{})", result.max_score))
            .unwrap_or_default();
        match &proof.flaw {
            Some(flaw) => writeln!(out, "FLAW {id} {variant}{score}: {}", printable(flaw))?,
            None => writeln!(out, "ok   {id} {variant}{score}")?,
        }
        if proof.flaw.is_some() || (verbose && result.status != Status::Passed) {
            writeln!(out, "{}", report::exercise_text(result, style))?;
        }
    }
    let flaws = proofs.iter().filter(|proof| proof.flaw.is_some()).count();
    let versions: std::collections::BTreeMap<_, _> =
        exercises.iter().flat_map(|one| runner.versions(one)).collect();
    writeln!(
        out,
        "\n{} of {}: {}, with {}.",
        count(proofs.len() as u64, "answer"),
        count(exercises.len() as u64, "exercise"),
        count(flaws as u64, "flaw"),
        list(versions.iter().map(|(name, version)| format!("{name} {version}")))
    )?;
    ensure!(
        proofs.iter().all(|proof| proof.result.error.is_none()),
        "some answers could not be judged"
    );
    Ok(verdict(flaws == 0))
}

fn demo(course: &Course) -> anyhow::Result<ExitCode> {
    ensure!(!course.demo.is_empty(), "course.yaml has no `demo`");
    let mut answers = Vec::new();
    for (id, variant) in &course.demo {
        let exercise = course.exercise(id)?;
        ensure!(exercise.variants().contains(&&**variant), "course.yaml: {id} has no {variant}/");
        answers.push((exercise, variant.as_str()));
    }
    let mut out = anstream::stdout();
    writeln!(
        out,
        "Checking sample work on every board. Some of it has typical mistakes, and should fail.\n"
    )?;
    let selection = Selection {
        exercises: answers.iter().map(|answer| answer.0).collect(),
        ..Selection::default()
    };
    let runner = Runner::new(course);
    let report = desk::with_progress("Checking", |progress| {
        runner.check(&[sample("sample", answers.clone())], &selection, progress)
    });
    let judged = &report.submissions[0];
    write!(out, "{}", report::overview_text(judged, TextStyle::for_terminal()))?;
    for ((_, variant), result) in answers.iter().zip(&judged.exercises) {
        let expected = if variant.starts_with("wrong/") { Status::Failed } else { Status::Passed };
        ensure!(
            result.status == expected,
            "{} was not judged as it should be. Run `bytelab doctor`.",
            result.id
        );
    }
    writeln!(
        out,
        "\nEvery verdict is as it should be. Next: `cargo make watch` starts your own work."
    )?;
    Ok(ExitCode::SUCCESS)
}

fn new(course: &Path, exercise: &str) -> anyhow::Result<()> {
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-'))
    };
    let Some((_, id)) =
        exercise.split_once('/').filter(|(chapter, id)| is_name(chapter) && is_name(id))
    else {
        bail!(
            "give the exercise as CHAPTER/ID in lower case, such as 04-linker-script/my-exercise"
        );
    };
    let folder = course.join("exercises").join(exercise);
    let is_taken = Course::load(Some(course)).is_ok_and(|course| course.exercise(id).is_ok());
    ensure!(!folder.exists() && !is_taken, "there is already an exercise {id}");
    let write = || -> std::io::Result<()> {
        files::write_new(&course.join("course.yaml"), scaffold::MANIFEST.as_bytes())?;
        files::write_whole(
            &course.join("exercises").join(scaffold::SCHEMA),
            scaffold::schema().as_bytes(),
        )?;
        scaffold::exercise()
            .iter()
            .try_for_each(|(name, blob)| files::write_whole(&folder.join(name), blob.bytes()))
    };
    write().with_context(|| format!("cannot write in {}", course.display()))?;
    let course = crate::toolchain::quoted(course);
    writeln!(
        anstream::stdout(),
        "Made {}. After each change:\n  bytelab --course {course} course cases {id}\n  bytelab --course {course} course verify {id}",
        folder.display()
    )?;
    Ok(())
}

fn store_cases(folder: &Path, ids: &[String], seed: u64) -> anyhow::Result<()> {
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
        writeln!(anstream::stdout(), "{}: {}", exercise.id, count(number as u64, "case"))?;
    }
    Ok(())
}
