//! A recipe into compile and link steps.

pub mod diagnostics;
