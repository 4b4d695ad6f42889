//! Running swift-demangle on names that a submission chose.

use crate::toolchain::{Ending, Finished, Invocation, Limit, Limits, Program, ToolError};

/// A name that any working demangler copes with.
const CONTROL: &str = "$s3App1aSiyF\n";

/// The full form of each name. Any that is not Swift's comes back unchanged.
pub fn with(demangler: &Program, names: &[&str]) -> Result<Vec<String>, ToolError> {
    // The demangler works line by line, and a symbol in an ELF may hold any byte.
    let fits_a_line = |name: &str| name.bytes().all(|byte| byte.is_ascii_graphic());
    let input: String =
        names.iter().flat_map(|name| [if fits_a_line(name) { name } else { "" }, "\n"]).collect();
    let mut finished = run(demangler, &input)?;
    let (name, first) = (demangler.name.clone(), finished.ending);
    let may_be_the_names = !matches!(first, Ending::Killed | Ending::OverLimit(Limit::Wall));
    if !finished.succeeded()
        && may_be_the_names
        && finished.cramped_by.is_none()
        && run(demangler, CONTROL)?.succeeded()
    {
        finished = run(demangler, &input)?;
        if finished.ending == first {
            return Err(ToolError::Overwhelmed { name, reason: first.to_string() });
        }
    }

    let failed = |reason| Err(ToolError::Failed { name, reason });
    let output = String::from_utf8_lossy(&finished.stdout);
    if !finished.succeeded() {
        return failed(finished.ending.to_string());
    } else if output.matches('\n').count() != names.len() {
        return failed("did not give one line for each name".into());
    }
    let pairs = names.iter().zip(output.lines());
    Ok(pairs.map(|(name, line)| if line.is_empty() { name } else { line }.to_owned()).collect())
}

fn run(demangler: &Program, input: &str) -> Result<Finished, ToolError> {
    let folder =
        tempfile::tempdir().map_err(|error| ToolError::cannot_run(&demangler.path, &error))?;
    // Honest names grow a few times longer. One that refers back to itself can grow without end.
    let output = Limits::default().output + 32 * input.len() as u64;
    Invocation {
        stdin: input.as_bytes(),
        limits: Limits { output, ..Limits::default() },
        ..Invocation::new(demangler, &["--compact".to_owned()], folder.path())
    }
    .run()
}
