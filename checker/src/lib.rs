//! The checker for Counting Bytes. `docs/architecture.md` shows how the modules fit together.

pub mod analysis;
pub mod board;
pub mod book;
pub mod build;
pub mod cache;
pub mod check;
pub mod chip;
pub mod cli;
pub mod coach;
pub mod course;
pub mod device;
pub mod emulator;
pub mod explain;
pub mod export;
pub mod files;
pub mod firmware;
mod look;
mod page;
mod parallel;
mod pattern;
pub mod report;
pub mod runner;
pub mod submission;
pub mod text;
pub mod toolchain;
