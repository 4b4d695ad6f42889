//! Reading and explaining what the real tools print.

mod bench;
mod catalogue;
mod command;
mod parsing;
mod provoked;
mod swift_versions;
