//! The student's commands, through the binary.

mod hint;
mod list;
mod piped;
mod reset;
mod solution;
mod watch;
