//! Grading a class and exporting a course. Most tests use the two tiny C exercises in `course/`.

mod compression;
mod downloads;
mod export;
mod faults;
mod fixtures;
mod gradebooks;
mod identities;
mod packing;
mod records;
mod reports;
mod untrusted;
mod whole_class;
