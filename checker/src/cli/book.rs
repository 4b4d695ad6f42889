//! `bytelab book`.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use rayon::prelude::*;

use super::{Global, verdict};
use crate::book::{Book, BookError, Example, Recorder, Replay};
use crate::course::Course;
use crate::text::{count, printable};
use crate::toolchain::Toolchains;

#[derive(clap::Args)]
pub struct Args {
    /// Keep to the page whose file name starts with this, such as 04, and what it includes
    #[arg(long, global = true, value_name = "NN")]
    chapter: Option<String>,
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Run worked examples and write what they print to book/recorded
    Record {
        /// The examples to run [default: all]
        names: Vec<String>,
        /// Write nothing, and fail if a command fails or its output has changed
        #[arg(long)]
        check: bool,
        /// Leave out examples whose files have not changed since they were recorded
        #[arg(long, conflicts_with = "check")]
        stale: bool,
    },
    /// Write the exercises' tasks and the tables to book/generated
    Generate,
    /// Check the book and build it into book/html
    Build {
        /// Record what is stale and generate first
        #[arg(long)]
        update: bool,
        /// Then serve the book and open it in a browser
        #[arg(long)]
        serve: bool,
    },
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let root = Book::checkout(global.course.as_deref().unwrap_or(Path::new(".")))?;
    let course = Course::load(Some(&root))?;
    let book = Book::open(&root, &course, args.chapter.as_deref())?;
    let stale_only = |mut examples: Vec<Example>| {
        examples.retain(|example| !book.is_current(example));
        examples
    };
    let good = match args.action {
        Action::Record { names, check, stale } => {
            let examples = book.examples(&names)?;
            record(&book, &course, &if stale { stale_only(examples) } else { examples }, check)?
        }
        Action::Generate => generate(&book).map(|()| true)?,
        Action::Build { update, serve } => {
            if update {
                record(&book, &course, &stale_only(book.examples(&[])?), false)?;
                generate(&book)?;
            }
            let good = build(&book)?;
            if good && serve {
                book.serve()?;
            }
            good
        }
    };
    Ok(verdict(good))
}

fn record(book: &Book, course: &Course, examples: &[Example], check: bool) -> anyhow::Result<bool> {
    if examples.is_empty() {
        return Ok(true);
    }
    let toolchains = Toolchains::new(&course.boards);
    let recorder = Recorder::new(book, &toolchains);
    recorder.warm_up(examples)?;
    let run = |example: &Example| -> Result<(bool, String), BookError> {
        if !check {
            let changed = recorder.record(example)?;
            return Ok((true, if changed { "recorded" } else { "unchanged" }.into()));
        }
        Ok(match recorder.replay(example)? {
            Replay::Same => (true, "as recorded".into()),
            Replay::OtherCompilers => (true, "works; not compared, as the compilers differ".into()),
            Replay::Differs { diff } => {
                let next = format!("If that is right, run `bytelab book record {}`.", example.name);
                (false, format!("differs from its recording\n{diff}{next}"))
            }
        })
    };
    let report = |example: &Example| -> anyhow::Result<bool> {
        let (good, line) = match run(example) {
            Ok((good, outcome)) => (good, format!("{}: {outcome}", example.name)),
            Err(failure @ BookError::Failed { .. }) => (false, failure.to_string()),
            Err(error) => return Err(error.into()),
        };
        writeln!(anstream::stdout(), "{}", printable(&line))?;
        Ok(good)
    };
    let outcomes: Vec<bool> = examples.par_iter().map(report).collect::<anyhow::Result<_>>()?;
    Ok(!outcomes.contains(&false))
}

fn generate(book: &Book) -> anyhow::Result<()> {
    for path in book.generate()? {
        writeln!(anstream::stdout(), "wrote {path}")?;
    }
    Ok(())
}

fn build(book: &Book) -> anyhow::Result<bool> {
    let problems = book.build()?;
    let mut out = anstream::stdout();
    for problem in &problems {
        writeln!(out, "{}", printable(&problem.to_string()))?;
    }
    match problems.len() {
        0 => writeln!(out, "The book is in {}", book.html_folder().join("index.html").display())?,
        found => writeln!(out, "{}; see docs/book.md", count(found, "problem"))?,
    }
    Ok(problems.is_empty())
}
