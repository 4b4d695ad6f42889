//! One build of one person's files as the commands that make it.

use std::collections::BTreeSet;

use super::flags::{self, Flags};
use super::step::FOLDER;
use super::{ELF, MAP, Step, Urgency, vendor_scripts};
use crate::board::Board;
use crate::course::Exercise;
use crate::course::recipe::{Compiler, FlagChanges, Linker, Recipe};
use crate::files::{Blob, Files, stem_and_extension};
use crate::submission::Work;
use crate::text;
use crate::toolchain::{Library, Tool, ToolError, Toolchains};

/// The object that all Swift files are compiled into.
const SWIFT_OBJECT: &str = "App.o";

/// An exercise on one board, with someone's editable files.
#[derive(Clone, Copy)]
pub struct Project<'a> {
    pub exercise: &'a Exercise,
    pub board: &'a Board,
    pub work: &'a Work,
}

/// The steps of one build.
pub struct Plan {
    pub compiles: Vec<Step>,
    /// Its inputs lack the objects, which are not made yet.
    pub link: Step,
    /// The editable files that it takes from the student.
    pub student_files: BTreeSet<String>,
}

#[derive(Debug, Clone, thiserror::Error)]
pub enum PlanError {
    /// Something that the student has to mend.
    #[error("{0}")]
    Input(String),
    #[error("the course is at fault: {0}")]
    Course(String),
    #[error(transparent)]
    Tool(#[from] ToolError),
}

/// The programs and libraries that a recipe needs.
pub fn tools_of(recipe: &Recipe) -> (Vec<Tool>, Vec<Library>) {
    let has =
        |extension: &str| recipe.sources.iter().any(|file| stem_and_extension(file).1 == extension);
    let (mut tools, mut libraries) = (vec![c_tool(recipe), link_tool(recipe)], Vec::new());
    if has("swift") {
        tools.extend([Tool::Swiftc, Tool::SwiftFrontend]);
        libraries.push(Library::SwiftUnicodeTables);
    }
    if has("rs") {
        tools.push(Tool::Rustc);
        libraries.push(Library::RustCore);
    }
    libraries.push(Library::Libgcc);
    (tools, libraries)
}

fn c_tool(recipe: &Recipe) -> Tool {
    if recipe.compiler == Compiler::Gcc { Tool::Gcc } else { Tool::Clang }
}

fn link_tool(recipe: &Recipe) -> Tool {
    if recipe.linker == Linker::Gnu { Tool::GnuLd } else { Tool::Lld }
}

impl Project<'_> {
    /// The steps of the exercise's build called `name`.
    pub fn plan(self, name: &str, toolchains: &Toolchains) -> Result<Plan, PlanError> {
        let recipe = &self.exercise.spec.recipe(name, &self.board.id);
        let mut planner =
            Planner { project: self, recipe, toolchains, student_files: BTreeSet::new() };
        let (swift, others): (Vec<&String>, Vec<&String>) =
            planner.sources().partition(|file| file.ends_with(".swift"));
        let mut compiles = Vec::new();
        if swift.iter().any(|file| recipe.sources.contains(file)) {
            compiles.push(planner.swift(&swift)?);
        }
        for source in others {
            compiles.push(if source.ends_with(".rs") {
                planner.rust(source)
            } else {
                planner.c(source)
            }?);
        }
        let link = planner.link(&compiles)?;
        Ok(Plan { compiles, link, student_files: planner.student_files })
    }
}

struct Planner<'a> {
    project: Project<'a>,
    recipe: &'a Recipe,
    toolchains: &'a Toolchains,
    student_files: BTreeSet<String>,
}

impl<'a> Planner<'a> {
    /// The recipe's sources, then those of the board that it neither replaces nor drops.
    fn sources(&self) -> impl Iterator<Item = &'a String> + use<'a> {
        let recipe = self.recipe;
        let output = |file: &'a str| match stem_and_extension(file) {
            (_, "swift") => file,
            (stem, _) => stem,
        };
        let of_board = self.project.board.files.keys().filter(move |file| {
            matches!(stem_and_extension(file).1, "swift" | "c" | "S")
                && !recipe.without.contains(file)
                && !recipe.sources.iter().any(|source| output(source) == output(file))
        });
        recipe.sources.iter().chain(of_board)
    }

    fn swift(&mut self, sources: &[&String]) -> Result<Step, PlanError> {
        let Project { board, .. } = self.project;
        let header = &self.recipe.header;
        let mut args = self.flags(Flags::swift(board), &["swift"])?;
        args.extend(words(&["-module-name", "App", "-import-objc-header", header, "-c"]));
        args.extend(sources.iter().map(|&file| file.clone()));
        args.extend(words(&["-o", SWIFT_OBJECT]));

        let mut inputs = self.with_includes(header, &["h"])?;
        for &source in sources {
            inputs.insert(source.clone(), self.source(source)?);
        }
        // What a student's flags do to the driver is part of the lesson.
        let has_own_flags =
            self.recipe.flags.get("swift").is_some_and(|flags| flags.from.is_some());
        let frontend = self.toolchains.program(Tool::SwiftFrontend, board)?;
        let subject = text::list(sources.iter().filter(|file| self.recipe.sources.contains(file)));
        Ok(Step {
            quiet_args: words(&[
                "-disable-bridging-pch",
                "-nonlib-dependency-scanner",
                "-diagnostic-style=llvm",
                "-file-compilation-dir",
                ".",
                "-Xfrontend",
                "-solver-scope-threshold=50000",
            ]),
            inputs,
            outputs: words(&[SWIFT_OBJECT]),
            urgency: Urgency::Long,
            frontend: (!has_own_flags).then_some(frontend),
            ..Step::new(self.toolchains.program(Tool::Swiftc, board)?, args, &subject)
        })
    }

    fn c(&mut self, source: &String) -> Result<Step, PlanError> {
        let Project { board, .. } = self.project;
        let is_boards = !self.recipe.sources.contains(source);
        let changed_by: &[&str] = if is_boards { &[] } else { &["c", source] };
        let object = object_of(source);
        let mut args = self.flags(Flags::c(board, self.recipe.compiler), changed_by)?;
        args.extend(words(&["-c", source, "-o", &object]));
        let inputs = self.with_includes(source, &["h", "inc"])?;
        let unattended = match self.recipe.compiler {
            Compiler::Clang => words(&["-fno-crash-diagnostics"]),
            // Without -pipe, the assembler's errors name a temporary file.
            Compiler::Gcc => words(&["-fmax-errors=20", "-pipe"]),
        };
        Ok(Step {
            quiet_args: [unattended, vec![format!("-fdebug-prefix-map={FOLDER}=.")]].concat(),
            is_board_support: inputs.iter().all(|(name, blob)| board.files.get(name) == Some(blob))
                && is_boards,
            inputs,
            outputs: vec![object],
            ..Step::new(self.toolchains.program(c_tool(self.recipe), board)?, args, source)
        })
    }

    fn rust(&mut self, source: &String) -> Result<Step, PlanError> {
        let Project { board, .. } = self.project;
        let object = object_of(source);
        let mut args = self.flags(Flags::rust(board), &["rust", source])?;
        args.extend(words(&["--crate-type", "lib", "--emit", "obj", source, "-o", &object]));
        Ok(Step {
            quiet_args: vec![format!("--remap-path-prefix={FOLDER}=.")],
            inputs: self.with_includes(source, &["rs"])?,
            libraries: vec![self.toolchains.library(Library::RustCore, board)?],
            outputs: vec![object],
            ..Step::new(self.toolchains.program(Tool::Rustc, board)?, args, source)
        })
    }

    fn link(&mut self, compiles: &[Step]) -> Result<Step, PlanError> {
        let Project { board, .. } = self.project;
        let script = &self.recipe.script;
        let libraries = tools_of(self.recipe).1.into_iter();
        let libraries = libraries.map(|library| self.toolchains.library(library, board));
        let libraries = libraries.collect::<Result<Vec<_>, _>>()?;

        let mut inputs = self.with_includes(script, &["ld"])?;
        let (stand_ins, allowances) =
            vendor_scripts::allowances(&inputs, compiles, self.recipe.linker);
        inputs.extend(stand_ins);

        let mut args = self.flags(Flags::link(board, self.recipe.linker), &["link"])?;
        args.extend(allowances);
        args.extend(words(&["-T", script, &format!("-Map={MAP}"), "--print-memory-usage"]));
        args.extend(compiles.iter().flat_map(|step| step.outputs.clone()));
        let archives = libraries.iter().flat_map(|library| &library.paths);
        args.extend(archives.map(|path| path.to_string_lossy().into_owned()));
        args.extend(words(&["-o", ELF]));
        let quiet_args: &[&str] = match self.recipe.linker {
            Linker::Lld => &["--threads=1", "--error-limit=200"],
            Linker::Gnu => &[],
        };
        Ok(Step {
            quiet_args: words(quiet_args),
            inputs,
            libraries,
            outputs: words(&[ELF, MAP]),
            ..Step::new(self.toolchains.program(link_tool(self.recipe), board)?, args, script)
        })
    }

    /// `usual`, with the changes that the recipe lists under each of `keys`.
    fn flags(&mut self, usual: Flags, keys: &[&str]) -> Result<Vec<String>, PlanError> {
        let changes: Vec<&FlagChanges> =
            keys.iter().filter_map(|&key| self.recipe.flags.get(key)).collect();
        let mut words = usual.words(&changes);
        for change in changes {
            if let Some(file) = &change.from {
                words.extend(flags::from_file(
                    file,
                    &self.of_exercise(file)?.text(),
                    &change.allow,
                )?);
            }
        }
        Ok(words)
    }

    /// `root` and, in turn, each file with one of `extensions` whose name is in the text so far.
    /// A tool sees no other file, so no other file can change what it does.
    fn with_includes(&mut self, root: &String, extensions: &[&str]) -> Result<Files, PlanError> {
        let Project { exercise, board, .. } = self.project;
        let of_board = board.files.keys().filter(|file| !self.recipe.without.contains(file));
        let mut candidates: BTreeSet<&String> = (exercise.starter.keys().chain(of_board))
            .filter(|&file| file != root && extensions.contains(&stem_and_extension(file).1))
            .collect();
        let is_source = matches!(stem_and_extension(root).1, "c" | "S" | "s" | "rs");
        let first = if is_source { self.source(root) } else { self.included(root) }?;
        let (mut found, mut unread) = (Files::new(), vec![(root, first)]);
        while let Some((name, blob)) = unread.pop() {
            let text = String::from_utf8_lossy(blob.bytes());
            let is_named = |file: &&String| match stem_and_extension(file) {
                (module, "rs") => text.contains(&format!("mod {module}")) || text.contains(*file),
                _ => text.contains(*file),
            };
            for file in candidates.extract_if(.., is_named).collect::<Vec<_>>() {
                unread.push((file, self.included(file)?));
            }
            found.insert(name.clone(), blob.clone());
        }
        Ok(found)
    }

    /// A source is the exercise's only if the recipe lists it.
    fn source(&mut self, name: &String) -> Result<Blob, PlanError> {
        match self.project.board.files.get(name) {
            Some(blob) if !self.recipe.sources.contains(name) => Ok(blob.clone()),
            _ => self.of_exercise(name),
        }
    }

    /// A header or a script of the exercise hides the board's of the same name.
    fn included(&mut self, name: &String) -> Result<Blob, PlanError> {
        match self.project.board.files.get(name) {
            Some(blob) if !self.project.exercise.starter.contains_key(name) => Ok(blob.clone()),
            _ => self.of_exercise(name),
        }
    }

    fn of_exercise(&mut self, name: &String) -> Result<Blob, PlanError> {
        let Project { exercise, work, .. } = self.project;
        match work.get(name).filter(|_| !self.recipe.from_starter.contains(name)) {
            Some(file) => {
                self.student_files.insert(name.clone());
                file.clone().map_err(PlanError::Input)
            }
            None => (exercise.starter.get(name).cloned())
                .ok_or_else(|| PlanError::Course(format!("{} has no file {name}", exercise.id))),
        }
    }
}

/// The name of the object that a C, assembly or Rust source becomes.
pub fn object_of(source: &str) -> String {
    format!("{}.o", stem_and_extension(source).0)
}

fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}
