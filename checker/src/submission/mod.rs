//! Finding people's files: in a workspace, a class's folder or a download.

mod model;

pub use model::*;
