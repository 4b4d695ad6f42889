//! Running a job, here or in a confined process.

use std::path::Path;

use super::{EmulatorError, Job, Outcome, Scenario, Session};
use crate::toolchain::{Ending, Invocation, Limits, Program};

/// The hidden command under which `bytelab` is the worker.
const COMMAND: &str = "emulate";

/// Runs the scenarios in this process, up to the first that faults or runs away.
pub fn run(job: &Job) -> Result<Vec<Outcome>, EmulatorError> {
    let Some(first) = job.scenarios.first() else { return Ok(Vec::new()) };
    let mut session = Session::new(job.chip, job.memory, job.image.clone(), first)?;
    let mut outcomes = vec![session.finish()?];
    for scenario in &job.scenarios[1..] {
        if outcomes.last().is_some_and(|outcome| outcome.end.is_failure()) {
            break;
        }
        session.restart(scenario)?;
        outcomes.push(session.finish()?);
    }
    Ok(outcomes)
}

/// As [`run`], in a worker that can touch nothing but `folder`.
pub fn run_confined(job: &Job, folder: &Path) -> Result<Vec<Outcome>, EmulatorError> {
    let finished = Invocation {
        program: &*Program::this()?,
        args: &[COMMAND.into()],
        folder,
        stdin: &postcard::to_vec(job).map_err(garbled)?,
        also_reads: &[],
        limits: limits(job),
    }
    .run()?;
    match finished.ending {
        Ending::Exited(0) => postcard::from_bytes(&finished.stdout).map_err(garbled),
        ending => {
            let said = String::from_utf8_lossy(&finished.stderr).trim().to_string();
            let limit = finished.cramped_by.map(|it| format!(" This machine allows it only {it}."));
            let said = said + &limit.unwrap_or_default();
            Err(EmulatorError::Worker { ending, said })
        }
    }
}

/// The worker's side of [`run_confined`]: from the bytes of a job to those of its outcomes.
pub fn serve(request: &[u8]) -> Result<Vec<u8>, EmulatorError> {
    let job = postcard::from_bytes(request).map_err(garbled)?;
    postcard::to_vec(&run(&job)?).map_err(garbled)
}

fn garbled(error: impl std::fmt::Display) -> EmulatorError {
    EmulatorError::Message(error.to_string())
}

/// Room for all that the scenarios allow, so that only a broken worker meets a limit.
fn limits(job: &Job) -> Limits {
    /// Far below the speed of firmware that does nothing but use peripherals.
    const SLOWEST_PER_SECOND: u64 = 1_000_000;
    const BYTES_PER_LED_CHANGE: usize = 11;
    let usual = Limits::from_environment();
    let seconds =
        |scenario: &Scenario| scenario.max_instructions.div_ceil(SLOWEST_PER_SECOND).min(3600);
    let extra = std::time::Duration::from_secs(job.scenarios.iter().map(seconds).sum());
    let each = (super::OUTPUT_LIMIT + super::LED_CHANGE_LIMIT * BYTES_PER_LED_CHANGE) as u64;
    Limits {
        cpu: usual.cpu + extra,
        wall: usual.wall.max(Limits::default().wall),
        output: usual.output + each * job.scenarios.len() as u64,
        ..usual
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chip::{Chip, Memory, Region};
    use crate::files::Blob;

    #[test]
    fn each_scenario_adds_its_own_processor_time() {
        let region = Region { origin: 0, length: 0 };
        let seconds = |count| {
            let memory = Memory { flash: region, ram: region };
            let scenarios =
                vec![Scenario { max_instructions: 900_000, ..Scenario::default() }; count];
            limits(&Job { chip: Chip::Rp2040, memory, image: Blob::new([]), scenarios })
                .cpu
                .as_secs()
        };
        assert_eq!(seconds(100) - seconds(0), 100);
    }
}
