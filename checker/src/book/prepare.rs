//! The folder that an example is typed in: the same for the reader and for the recording.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use parking_lot::Mutex;
use rayon::prelude::*;

use super::{BookError, Example, at};
use crate::board::Board;
use crate::build::{Flags, object_of};
use crate::course::recipe::Compiler;
use crate::files::{Blob, Files, write_all};
use crate::text::decode;
use crate::toolchain::{Library, Tool, Toolchains, trusted};

/// Lays out examples, compiling each board's support at most once.
pub struct Preparer<'a> {
    toolchains: &'a Toolchains,
    /// For each board, the object of each of its source files, by the source's name.
    objects: Mutex<BTreeMap<String, Files>>,
}

impl<'a> Preparer<'a> {
    pub fn new(toolchains: &'a Toolchains) -> Self {
        Self { toolchains, objects: Mutex::default() }
    }

    /// Fills `folder`, which must be new or empty.
    pub fn prepare(
        &self,
        example: &Example,
        board: Option<&Board>,
        folder: &Path,
    ) -> Result<(), BookError> {
        if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(BookError::FolderInUse { folder: folder.into() });
        }
        let mut files = written_files(example, board);
        if let Some(board) = board.filter(|_| example.spec.board_support) {
            let own = example.sources(Some(board));
            for (source, object) in self.objects(board)? {
                if files.contains_key(&source) && !own.contains_key(&source) {
                    files.insert(format!("board/{}", object_of(&source)), object);
                }
            }
            for path in &self.toolchains.library(Library::Libgcc, board)?.paths {
                files.insert("libgcc.a".into(), Blob::new(fs::read(path).map_err(at(path))?));
            }
        }
        write_all(folder, &files).map_err(at(folder))
    }

    pub(super) fn objects(&self, board: &Board) -> Result<Files, BookError> {
        if let Some(objects) = self.objects.lock().get(&board.id) {
            return Ok(objects.clone());
        }
        let objects = self.compile(board)?;
        self.objects.lock().insert(board.id.clone(), objects.clone());
        Ok(objects)
    }

    fn compile(&self, board: &Board) -> Result<Files, BookError> {
        let clang = self.toolchains.program(Tool::Clang, board)?;
        let scratch = tempfile::tempdir().map_err(at(&std::env::temp_dir()))?;
        for files in [&board.files, &flag_files(board)] {
            write_all(scratch.path(), files).map_err(at(scratch.path()))?;
        }
        let compile = |source: &String| {
            let object = object_of(source);
            let mut command = trusted(&clang.path);
            command.args(&clang.args).args(["@clang.flags", "-Os", "-c", source, "-o", &object]);
            let output = command.current_dir(&scratch).output().map_err(at(&clang.path))?;
            if !output.status.success() {
                return Err(BookError::BoardSupport { log: decode(&output.stderr) });
            }
            let object = scratch.path().join(object);
            Ok((source.clone(), Blob::new(fs::read(&object).map_err(at(&object))?)))
        };
        let compiled = |name: &&String| name.ends_with(".c") || name.ends_with(".S");
        let sources: Vec<&String> = board.files.keys().filter(compiled).collect();
        sources.into_par_iter().map(compile).collect()
    }
}

/// Everything in the folder that no compiler makes.
pub(super) fn written_files(example: &Example, board: Option<&Board>) -> Files {
    let mut files = Files::new();
    if let Some(board) = board.filter(|_| example.spec.board_support) {
        files = board.files.clone();
        files.retain(|name, _| !example.spec.without.contains(name));
        files.retain(|name, _| !name.ends_with(".yaml") && !name.ends_with(".md"));
        files.extend(flag_files(board));
    }
    files.extend(example.sources(board));
    files
}

/// Response files with the flags that never change, which keeps the book's commands short.
fn flag_files(board: &Board) -> Files {
    let swift = Flags::swift(board).lines() + "-module-name App\n-import-objc-header board.h\n";
    Files::from([
        ("clang.flags".into(), Blob::new(Flags::c(board, Compiler::Clang).lines())),
        ("gcc.flags".into(), Blob::new(Flags::c(board, Compiler::Gcc).lines())),
        ("swift.flags".into(), Blob::new(swift)),
    ])
}
