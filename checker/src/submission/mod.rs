//! Finding people's files: in a workspace, a class's folder or a download.

mod class;
mod model;
pub mod out_folder;
pub mod workspace;

pub use class::{Class, ClassError, DecisionError, Decisions, is_class, read_repair};
pub use model::*;
