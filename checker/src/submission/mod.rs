//! Finding people's files: in a workspace, a class's folder or a download.

mod class;
mod model;
pub mod workspace;

pub use class::{Class, ClassError, is_class};
pub use model::*;
