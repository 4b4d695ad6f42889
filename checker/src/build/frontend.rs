//! Saves swiftc's own start-up, by asking it once for each set of flags what it would run.

use super::doubt::Doubt;
use super::execute::Attempt;
use super::step::StepResult;
use super::{Builder, Step, Urgency};

/// Stands for the sources, so that one answer serves every exercise.
const SOURCES: &str = "Sources.swift";

impl Builder {
    /// The same compile as one run of swift-frontend, if swiftc says that it is one.
    pub(super) fn without_driver(&self, step: &Step) -> Option<Step> {
        let frontend = step.frontend.clone()?;
        let (sources, flags): (Vec<String>, Vec<String>) = step
            .args
            .iter()
            .chain(&step.quiet_args)
            .cloned()
            .partition(|arg| arg.ends_with(".swift"));
        let args = [vec!["-###".to_owned(), SOURCES.to_owned()], flags].concat();
        let question = Step::new(step.program.clone(), args, &step.subject);
        let ask = || {
            let Attempt { result, doubt, .. } = self.attempt(&question, Urgency::Long)?;
            let is_whole = doubt == Doubt::None && result.log.ends_with('\n');
            Ok(StepResult { is_settled: is_whole, ..result })
        };
        let answer = self.once(&question, ask).ok().filter(|answer| answer.is_settled)?;
        let jobs = answer.log.lines().filter(|line| !line.starts_with("warning: "));
        let [job] = jobs.collect::<Vec<_>>()[..] else { return None };

        let words = shlex::split(job)?;
        let mut args = words[words.iter().position(|word| word == "-frontend")?..].to_vec();
        let at = args.iter().position(|word| word == SOURCES)?;
        args.splice(at..=at, sources);
        Some(Step {
            program: frontend,
            args,
            quiet_args: Vec::new(),
            frontend: None,
            ..step.clone()
        })
    }
}
