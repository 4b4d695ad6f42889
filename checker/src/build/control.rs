//! Controls: steps with nothing of the student's in them, which show whether a tool works now.

use super::doubt::Doubt;
use super::{BuildError, Builder, ELF, Flags, MAP, Plan, Step};
use crate::board::Board;
use crate::course::recipe::{Compiler, Linker};
use crate::files::{Blob, Files, stem_and_extension};

const SCRIPT: &str = "ENTRY(control)\nSECTIONS { .text : { control = .; LONG(0) } }\n";

/// What the controls for one build are made from.
pub struct Controls<'a> {
    pub board: &'a Board,
    /// The same build of the untouched starter.
    pub starter: &'a (dyn Fn() -> Option<Plan> + Sync),
}

/// The same tool on a file of the same name with next to nothing in it. The flags are the usual
/// ones, since a student's or an exercise's could make it fail.
pub fn trivial(step: &Step, board: &Board, doubt: Doubt) -> Step {
    let (tool, output) = (&step.program.name, step.outputs.first().map_or("", String::as_str));
    let swift =
        step.args.iter().find(|arg| arg.ends_with(".swift") && step.inputs.contains_key(*arg));
    let name = swift.unwrap_or(&step.subject).as_str();
    let mut outputs = step.outputs.clone();
    let mut archives = Vec::new();
    let (flags, source, rest) = match stem_and_extension(name).1 {
        _ if output == ELF => {
            let linker = if tool.ends_with("lld") { Linker::Lld } else { Linker::Gnu };
            // They tell the linker which processor it is for.
            archives.extend(step.libraries.iter().flat_map(|library| &library.paths));
            (Flags::link(board, linker), SCRIPT, vec!["-T", name, "-Map", MAP, "-o", output])
        }
        // Making an object takes twice as long as finding the usual error does.
        "swift" if doubt == Doubt::Familiar => {
            outputs.clear();
            (Flags::swift(board), "", vec!["-module-name", "App", "-typecheck", name])
        }
        "swift" => {
            let source = "public func control() {}\n";
            (Flags::swift(board), source, vec!["-module-name", "App", "-c", name, "-o", output])
        }
        "rs" => {
            let source = "#![no_std]\npub fn control() {}\n";
            (Flags::rust(board), source, vec!["--crate-type=lib", "--emit=obj", name, "-o", output])
        }
        extension => {
            let compiler = if tool.ends_with("gcc") { Compiler::Gcc } else { Compiler::Clang };
            let source =
                if extension == "c" { "#include <stdint.h>\nuint8_t control;\n" } else { "" };
            (Flags::c(board, compiler), source, vec!["-c", name, "-o", output])
        }
    };
    let mut args = flags.words(&[]);
    args.extend(rest.iter().map(|&word| word.to_owned()));
    args.extend(archives.iter().map(|path| path.to_string_lossy().into_owned()));
    Step {
        args,
        inputs: Files::from([(name.to_owned(), Blob::new(source))]),
        outputs,
        ..step.clone()
    }
}

impl Builder {
    /// The starter's step in the place of `step`, if its build gets that far.
    pub(super) fn starters(
        &self,
        step: &Step,
        controls: &Controls,
    ) -> Result<Option<Step>, BuildError> {
        let Some(plan) = (controls.starter)() else { return Ok(None) };
        if step.outputs != plan.link.outputs {
            return Ok(plan.compiles.into_iter().find(|other| other.outputs == step.outputs));
        }
        let built = self.compile(&plan, controls)?;
        Ok(built.stopped.is_none().then(|| built.link_of(&plan)))
    }
}
