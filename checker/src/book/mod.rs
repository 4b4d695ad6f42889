//! The book's measured output, and the checks that keep its chapters true.
//!
//! Chapters are plain mdBook pages that `{{#include}}` committed fragments, so reading the book
//! needs no compiler. This module writes those fragments. `docs/book.md` is the authors' page.

mod example;
mod figure;
mod fragment;
mod generate;
mod include;
mod links;
mod lint;
mod listing;
mod prepare;
mod record;
mod scrub;
mod session;
mod shell;
mod site;

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

pub use example::Example;
pub use prepare::Preparer;
pub use record::{Recorder, Replay};

use crate::course::Course;
use crate::files::write_whole;
use crate::text::{decode, did_you_mean};
use crate::toolchain::ToolError;

/// Why the book's tools could not do their job.
#[derive(Debug, thiserror::Error)]
pub enum BookError {
    #[error("there is no book/book.toml in {folder} or above it; name a checkout with --course")]
    NoCheckout { folder: PathBuf },
    #[error(
        "there is no example `{name}`.{} `bytelab example` lists them.",
        did_you_mean(closest.as_deref())
    )]
    NoExample { name: String, closest: Option<String> },
    #[error("no page in book/src starts with `{typed}`")]
    NoChapter { typed: String },
    #[error("book/examples/{name}/example.yaml: {problem}")]
    BadExample { name: String, problem: String },
    #[error("example {name}{board}: {problem}")]
    Failed { name: String, board: String, problem: String },
    #[error("the board support does not compile:\n{log}")]
    BoardSupport { log: String },
    #[error("{folder} has files in it already; remove it, or name another folder")]
    FolderInUse { folder: PathBuf },
    #[error("cannot start mdbook ({reason}); `cargo make book` installs and runs it")]
    NoMdbook { reason: io::Error },
    #[error("mdbook failed:\n{log}")]
    Mdbook { log: String },
    #[error("{path}: {reason}")]
    Io { path: PathBuf, reason: io::Error },
    #[error(transparent)]
    Tool(#[from] ToolError),
}

/// For `map_err`: names the file that an operation failed on.
fn at(path: &Path) -> impl FnOnce(io::Error) -> BookError {
    move |reason| BookError::Io { path: path.into(), reason }
}

/// Something that an author has to mend.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    /// Relative to the checkout.
    pub file: String,
    pub line: Option<usize>,
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(formatter, "{}{line}: {}", self.file, self.message)
    }
}

/// One Markdown file of `book/src`.
struct Page {
    name: String,
    text: String,
}

impl Page {
    fn problem(&self, offset: Option<usize>, message: String) -> Problem {
        let line = offset.map(|offset| self.text[..offset].matches('\n').count() + 1);
        Problem { file: format!("book/src/{}", self.name), line, message }
    }
}

/// The book of one checkout, or one chapter of it.
pub struct Book<'a> {
    root: PathBuf,
    course: &'a Course,
    pages: Vec<Page>,
    whole: bool,
}

impl<'a> Book<'a> {
    /// The checkout that `start` is, or is inside.
    pub fn checkout(start: &Path) -> Result<PathBuf, BookError> {
        let start = start.canonicalize().map_err(at(start))?;
        let root = start.ancestors().find(|folder| folder.join("book/book.toml").is_file());
        root.map(Path::to_path_buf).ok_or(BookError::NoCheckout { folder: start })
    }

    /// The whole book, or only the pages whose file names start with `chapter`.
    pub fn open(root: &Path, course: &'a Course, chapter: Option<&str>) -> Result<Self, BookError> {
        let source = root.join("book/src");
        let mut pages = Vec::new();
        for name in names_in(&source)? {
            if name.ends_with(".md") && name.starts_with(chapter.unwrap_or_default()) {
                pages.push(Page { text: read(&source.join(&name))?, name });
            }
        }
        if let (Some(typed), true) = (chapter, pages.is_empty()) {
            return Err(BookError::NoChapter { typed: typed.into() });
        }
        Ok(Self { root: root.into(), course, pages, whole: chapter.is_none() })
    }

    /// The examples named; with no names, all of the book's or those that the chapter includes.
    pub fn examples(&self, names: &[String]) -> Result<Vec<Example>, BookError> {
        let mut names = names.to_vec();
        if names.is_empty() {
            names = Example::names(Some(&self.root))?;
            names.retain(|name| self.whole || self.includes(&record::path(name)));
        }
        names.iter().map(|name| Example::load(name, Some(&self.root), self.course)).collect()
    }

    /// Everything wrong with the book that can be seen without a compiler. Builds it, too.
    pub fn build(&self) -> Result<Vec<Problem>, BookError> {
        let mut problems = self.stale_recordings()?;
        problems.extend(self.stale_pages()?);
        problems.extend(self.left_out()?);
        for page in &self.pages {
            problems.extend(include::problems(page, &self.root));
            problems.extend(lint::problems(page));
        }
        problems.extend(self.render()?);
        problems.extend(links::problems(&self.pages, &self.html_folder()));
        problems.sort();
        problems.dedup();
        Ok(problems)
    }

    /// Exercises, examples and pages that the reader would never come to.
    fn left_out(&self) -> Result<Vec<Problem>, BookError> {
        let mut problems = Vec::new();
        let mut report = |file, message| problems.push(Problem { file, line: None, message });
        for exercise in &self.course.exercises {
            let fragment = generate::exercise_path(&exercise.id);
            let ours = self.pages.iter().any(|page| page.name.starts_with(&exercise.chapter));
            if (self.whole || ours) && !self.includes(&fragment) {
                let line = format!("{{{{#include {}}}}}", fragment.replacen("book", "..", 1));
                let message = format!("no chapter shows this exercise; add {line}");
                report(format!("exercises/{}", exercise.folder()), message);
            }
        }
        if self.whole {
            for name in Example::names(Some(&self.root))? {
                if !self.includes(&record::path(&name)) {
                    report(format!("book/examples/{name}"), "no chapter shows this".into());
                }
            }
        }
        let summary = read(&self.root.join("book/src/SUMMARY.md"))?;
        for page in self.pages.iter().filter(|page| page.name != "SUMMARY.md") {
            if !summary.contains(&format!("({})", page.name)) {
                report(format!("book/src/{}", page.name), "SUMMARY.md does not list this".into());
            }
        }
        Ok(problems)
    }

    /// Whether a page includes `path`, which is relative to the checkout.
    fn includes(&self, path: &str) -> bool {
        let mut includes = self.pages.iter().flat_map(|page| include::find(&page.text));
        includes.any(|include| include.path.as_deref() == Some(path))
    }

    /// The text of a committed fragment, if it is there.
    fn committed(&self, path: &str) -> Option<String> {
        read(&self.root.join(path)).ok()
    }

    /// Writes a fragment unless it already says this, and tells whether it did.
    fn commit(&self, path: &str, text: &str) -> Result<bool, BookError> {
        let changed = self.committed(path).as_deref() != Some(text);
        if changed {
            let path = self.root.join(path);
            write_whole(&path, text.as_bytes()).map_err(at(&path))?;
        }
        Ok(changed)
    }
}

fn read(path: &Path) -> Result<String, BookError> {
    fs::read(path).map(|bytes| decode(&bytes)).map_err(at(path))
}

/// The sorted names in a folder, without hidden ones. A missing folder has none.
fn names_in(folder: &Path) -> Result<Vec<String>, BookError> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(at(folder))?,
    };
    let mut names = Vec::new();
    for entry in entries {
        names.push(entry.map_err(at(folder))?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}
