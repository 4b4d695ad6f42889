//! A [`Report`] and the formats that it can take.

mod model;

pub use model::*;
