//! One thing to install: described first, then done.

use std::path::{Path, PathBuf};

use indicatif::{HumanBytes, ProgressBar};

use super::bundle::Bundle;
use super::error::SetupError;
use super::site::Site;

type Work<'a> = Box<dyn FnOnce(&ProgressBar) -> Result<(), SetupError> + Send + 'a>;

/// An installation that is ready to start.
pub struct Step<'a> {
    /// Where it comes from and how large it is.
    pub description: String,
    pub work: Work<'a>,
}

impl<'a> Step<'a> {
    /// Unpacks packages and lets `finish` adjust the staged folder before it becomes `destination`.
    pub fn unpacking(
        site: &'a Site,
        origin: &str,
        bundle: Bundle,
        destination: PathBuf,
        finish: impl FnOnce(&Path, &Path) -> Result<(), SetupError> + Send + 'a,
    ) -> Self {
        let (download, disk) =
            (HumanBytes(bundle.download_bytes), HumanBytes(bundle.unpacked_bytes));
        Self {
            description: format!("from {origin}: {download} to download, at most {disk} on disk"),
            work: Box::new(move |bar| {
                site.stage(&destination, |staged, downloads| {
                    bundle.unpack(downloads, staged, bar)?;
                    finish(staged, &destination)
                })
            }),
        }
    }
}
