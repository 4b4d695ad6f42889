//! The student's commands, through the binary.

pub mod desk;
mod hint;
mod list;
mod piped;
mod reset;
mod solution;
pub mod terminal;
mod watch;
