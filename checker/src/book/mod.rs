//! The book module.
