//! Where bytelab keeps things between runs.

use std::env;
use std::path::PathBuf;

use etcetera::base_strategy::{BaseStrategy, Xdg};

/// Where `bytelab setup` installs: `$XDG_DATA_HOME/bytelab`, or `~/.local/share/bytelab`.
pub fn data_folder() -> PathBuf {
    user_folder(|folders| folders.data_dir())
}

/// The build cache: `$BYTELAB_CACHE`, `$XDG_CACHE_HOME/bytelab`, or `~/.cache/bytelab`.
pub fn cache_folder() -> PathBuf {
    path_from_environment("BYTELAB_CACHE")
        .unwrap_or_else(|| user_folder(|folders| folders.cache_dir()))
}

/// The absolute path that a variable names. An empty variable counts as unset.
pub(super) fn path_from_environment(variable: &str) -> Option<PathBuf> {
    std::path::absolute(env::var_os(variable)?).ok()
}

/// A user without a home gets a folder that cannot exist, so that nothing is read from a place
/// that someone else could have filled.
fn user_folder(pick: fn(Xdg) -> PathBuf) -> PathBuf {
    Xdg::new().map_or_else(|_| "/dev/null/HOME-is-not-set".into(), pick).join("bytelab")
}
