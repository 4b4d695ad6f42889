//! A tool for the tests that only Debian unstable packages.

use std::os::unix::fs::symlink;
use std::path::Path;

use indicatif::ProgressBar;

use super::bundle::Bundle;
use super::error::{At, SetupError};
use super::{Site, relink};

/// Installs a package, with all that it needs, so that its programs run from `destination/bin`.
/// `destination` must be on the data folder's file system.
pub fn install_from_unstable(package: &str, destination: &Path) -> Result<(), SetupError> {
    let site = Site::open(|| {})?;
    let apt = site.unstable()?.ok_or_else(|| SetupError::ByHand {
        reason: "this system has no Debian mirror",
        commands: format!("  put {package} on PATH"),
    })?;
    let bundle = Bundle::new(&apt, apt.resolve(&[package.to_owned()])?, &["/gconv/"])?;
    let destination = std::path::absolute(destination).at(destination)?;
    site.stage(&destination, |staged, downloads| {
        bundle.unpack(downloads, staged, &ProgressBar::hidden())?;
        relink::programs(&site.patchelf()?, staged, "usr/bin", &destination)?;
        symlink("usr/bin", staged.join("bin")).at(staged)
    })
}
