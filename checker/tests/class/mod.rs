//! Grading a class and exporting a course. Most tests use the two tiny C exercises in `course/`.

mod downloads;
mod export;
mod fixtures;
mod gradebooks;
mod packing;
mod reports;
mod untrusted;
mod whole_class;
