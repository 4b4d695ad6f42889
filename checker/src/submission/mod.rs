//! Finding people's files: in a workspace, a class's folder or a download.

mod model;

pub use model::*;

mod class;

pub use class::{Class, ClassError, is_class};
pub mod workspace;
