//! The peer for builds: a Makefile with the checker's own commands, each distinct one run once.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use bytelab::build::{ELF, Project, Step};
use bytelab::cache::Key;
use bytelab::course::Exercise;
use bytelab::files::{Files, write_all};
use bytelab::runner::{Bench, Runner, as_handed_in, prepared};

use crate::timing::{self, Usage};
use crate::{COURSE, command, cores};

/// Writes the Makefile for some work into `folder`, and times `make -j` there.
pub fn time(folder: &Path, work: &[(&Exercise, Files)]) -> Usage {
    let runner = Runner::new(&COURSE);
    let mut makefile = Makefile { folder, rules: String::new(), made: HashSet::new() };
    let mut goals = Vec::new();
    for (exercise, files) in work {
        let work = prepared(exercise, &as_handed_in(files.clone()));
        for board in COURSE.boards_of(exercise) {
            let bench = Bench::new(&runner, Project { exercise, board, work: &work });
            for plan in bench.checked_builds().into_iter().map(|name| bench.plan(name).unwrap()) {
                let objects: Vec<String> =
                    plan.compiles.iter().map(|step| makefile.rule(step, &[], "")).collect();
                let measure = format!(" && llvm-size -A {ELF} && llvm-nm --size-sort {ELF}");
                goals.push(makefile.rule(&plan.link, &objects, &measure));
            }
        }
    }
    fs::write(folder.join("Makefile"), format!("all: {}\n{}", goals.join(" "), makefile.rules))
        .unwrap();

    let mut make = command("make", folder);
    make.arg("--silent").arg(format!("-j{}", cores()));
    let usage = timing::run(make);
    // Some builds are meant to fail, so the rules ignore failures. Most must not.
    let linked = goals.iter().filter(|goal| folder.join(goal).exists()).count();
    assert!(linked * 2 >= goals.len(), "the Makefile linked {linked} of {}", goals.len());
    usage
}

struct Makefile<'a> {
    folder: &'a Path,
    rules: String,
    made: HashSet<String>,
}

impl Makefile<'_> {
    /// Adds the rule for a step unless it is there already, and gives its target.
    fn rule(&mut self, step: &Step, objects: &[String], then: &str) -> String {
        let own = Key::of(&(step.key(), objects)).to_hex()[..16].to_owned();
        let target = format!("{own}/{}", step.outputs[0]);
        if self.made.insert(own.clone()) {
            write_all(&self.folder.join(&own), &step.inputs).unwrap();
            let mut line = step.command() + " ";
            for object in objects {
                let name = object.split_once('/').unwrap().1;
                line = line.replace(&format!(" {name} "), &format!(" ../{object} "));
            }
            let line = line.replace('$', "$$");
            self.rules += &format!(
                "{target}: {}\n\t-cd {own} && ({line}{then}) >log 2>&1\n",
                objects.join(" ")
            );
        }
        target
    }
}
