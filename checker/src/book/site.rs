//! Running mdBook.

use std::path::PathBuf;
use std::process::Command;

use super::{Book, BookError, Problem};
use crate::text::decode;
use crate::toolchain::trusted;

impl Book<'_> {
    /// Where the built book is.
    pub fn html_folder(&self) -> PathBuf {
        self.root.join("book/html")
    }

    /// Serves the book on this machine and opens it, until interrupted.
    pub fn serve(&self) -> Result<(), BookError> {
        let status = self.mdbook("serve").arg("--open").status();
        let status = status.map_err(|reason| BookError::NoMdbook { reason })?;
        if status.success() { Ok(()) } else { Err(BookError::Mdbook { log: status.to_string() }) }
    }

    /// Builds the site. mdBook only warns of unbalanced HTML, which garbles the rest of a page.
    pub(super) fn render(&self) -> Result<Vec<Problem>, BookError> {
        let output = self.mdbook("build").env("MDBOOK_LOG", "warn").output();
        let output = output.map_err(|reason| BookError::NoMdbook { reason })?;
        let log = anstream::adapter::strip_str(&decode(&output.stderr)).to_string();
        if !output.status.success() {
            return Err(BookError::Mdbook { log });
        }
        let warnings = log.lines().filter_map(|line| line.trim().strip_prefix("WARN "));
        let problem = |warning: &str| {
            let page = self.pages.iter().find(|page| warning.contains(&format!("`{}`", page.name)));
            Some(page?.problem(None, format!("mdbook says: {warning}")))
        };
        Ok(warnings.filter_map(problem).collect())
    }

    fn mdbook(&self, verb: &str) -> Command {
        let mut command = trusted("mdbook");
        command.arg(verb).arg(self.root.join("book"));
        command
    }
}
