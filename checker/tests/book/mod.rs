//! The book: its recordings, the checks of its build, and the built pages in a browser.

mod chapters;
mod examples;
mod pages;
mod recording;

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::assert::Assert;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::support::{bytelab, repository};

/// A checkout with the real boards and theme, no exercises, and one chapter to write.
struct Checkout(TempDir);

impl Checkout {
    fn new() -> Self {
        let checkout = Self(TempDir::new().unwrap());
        for part in ["boards", "book/book.toml", "book/theme"] {
            checkout.copy(part);
        }
        fs::create_dir(checkout.path("exercises")).unwrap();
        checkout.write("course.yaml", "title: Test\nversion: 1.0.0\nboards: [pico, esp32c6]\n");
        checkout.write("book/src/SUMMARY.md", "- [One](01-one.md)\n");
        checkout.chapter("");
        checkout
    }

    fn root(&self) -> &Path {
        self.0.path()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    /// Copies a file or a folder from the repository.
    fn copy(&self, part: &str) {
        for entry in WalkDir::new(repository().join(part)) {
            let entry = entry.unwrap();
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(repository()).unwrap();
                self.write(name.to_str().unwrap(), fs::read(entry.path()).unwrap());
            }
        }
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn chapter(&self, body: &str) {
        self.write("book/src/01-one.md", format!("# One\n\n{body}\n"));
    }

    /// Writes the example `demo`, which needs no compiler, and records it.
    fn record(&self, yaml: &str) -> Assert {
        let yaml = format!("title: Demo\nboard_support: false\n{yaml}");
        self.write("book/examples/demo/example.yaml", yaml);
        self.book(&["record"])
    }

    fn book(&self, args: &[&str]) -> Assert {
        bytelab().current_dir(self.root()).arg("book").args(args).assert()
    }

    /// What a chapter gets when it includes `anchor` from an example's recording.
    fn part(&self, example: &str, anchor: &str) -> String {
        let recording = self.read(&format!("book/recorded/{example}.md"));
        let (_, rest) = recording.split_once(&format!("<!-- ANCHOR: {anchor} -->\n")).unwrap();
        rest.split_once("\n<!-- ANCHOR_END").unwrap().0.into()
    }
}
