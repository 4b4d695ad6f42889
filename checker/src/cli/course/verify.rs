//! `bytelab course verify`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::ensure;

use crate::cli::{desk, verdict};
use crate::course::Course;
use crate::report::{self, Status, TextStyle};
use crate::runner::Runner;
use crate::text::{count, list, printable};
use crate::toolchain::Versions;

pub fn run(course: &Course, ids: &[String], verbose: bool) -> anyhow::Result<ExitCode> {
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
    let versions: Versions = exercises.iter().flat_map(|one| runner.versions(one)).collect();
    writeln!(
        out,
        "\n{} of {}: {}, with {}.",
        count(proofs.len(), "answer"),
        count(exercises.len(), "exercise"),
        count(flaws, "flaw"),
        list(versions.iter().map(|(name, version)| format!("{name} {version}")))
    )?;
    ensure!(
        proofs.iter().all(|proof| proof.result.error.is_none()),
        "some answers could not be judged"
    );
    Ok(verdict(flaws == 0))
}
