//! Claims about when the LED is on.

use super::behaviour::{for_input, limited_by};
use super::{Judge, Judged, Stop, require};
use crate::course::claim::{Blinks, Lights};
use crate::emulator::{LedChange, Scenario};

/// How long a program may take to light the LED for the first time.
const FIRST_LIGHT_MS: u64 = 3000;

impl Judge<'_> {
    pub(super) fn lights(&self, claim: &Lights, build: &str) -> Judged {
        let cases = self.cases(&claim.cases)?;
        if cases.iter().all(|case| case.led_ms.is_empty()) {
            return Err(Stop::Broken(format!(
                "The course's cases `{}` never light the LED.",
                claim.cases
            )));
        }
        let lit = cases.iter().filter(|case| !case.led_ms.is_empty());
        let runs: Vec<_> = lit.map(|case| (&*case.input, &*case.led_ms)).collect();
        let limited = |scenario| limited_by(self.recipe(&claim.cases), scenario);
        self.follows(&runs, claim.within_percent, build, limited)
    }

    pub(super) fn blinks(&self, claim: &Blinks, build: &str) -> Judged {
        let phases = claim.pattern_ms.repeat(claim.rounds as usize);
        self.follows(&[(&claim.input, &phases)], claim.within_percent, build, |scenario| scenario)
    }

    /// On each input, the LED is on and off for the given times.
    fn follows(
        &self,
        runs: &[(&str, &[u32])],
        within_percent: u32,
        build: &str,
        limited: impl Fn(Scenario) -> Scenario,
    ) -> Judged {
        let total = |phases: &[u32]| phases.iter().map(|&ms| u64::from(ms)).sum::<u64>();
        let longest = runs.iter().map(|(_, phases)| total(phases)).max().unwrap_or(0);
        let stop_after_ms =
            Some(FIRST_LIGHT_MS + longest * (100 + u64::from(within_percent)) / 100);
        let inputs: Vec<&str> = runs.iter().map(|(input, _)| *input).collect();
        let outcomes = self
            .run_well(build, &inputs, |scenario| Scenario { stop_after_ms, ..limited(scenario) })?;
        runs.iter().zip(&outcomes).try_for_each(|((input, phases), outcome)| {
            keeps_time(&for_input(input), phases, &outcome.led, within_percent)
        })
    }
}

fn keeps_time(given: &str, phases: &[u32], changes: &[LedChange], within_percent: u32) -> Judged {
    require(!changes.is_empty(), || format!("{given}The LED never lights."))?;
    for (index, wanted) in phases.iter().map(|&ms| u64::from(ms)).enumerate() {
        let (when, state) = if index % 2 == 0 { ("In", "on") } else { ("After", "off") };
        let lasted = changes.get(index + 1).map(|end| end.at_us - changes[index].at_us);
        let slack_us = wanted * 10 * u64::from(within_percent);
        require(lasted.is_some_and(|us| us.abs_diff(wanted * 1000) <= slack_us), || {
            let seen = match lasted {
                Some(us) => format!("for {:.1} ms", us as f64 / 1000.0),
                None => "to the end of the run".to_owned(),
            };
            let flash = index / 2 + 1;
            format!(
                "{given}{when} flash {flash} the LED stays {state} {seen}. \
                 It should be {wanted} ms."
            )
        })?;
    }
    Ok(())
}
