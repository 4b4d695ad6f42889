//! Diagnostics and faults into advice, from a catalogue that is data.

mod appendix;
mod catalogue;
mod causes;
mod ending;
mod names;
mod render;

pub use appendix::catalogue_markdown;
pub use catalogue::{Advice, Entry, entries, fault};
pub use causes::{Cause, causes};
pub use ending::{ending, ending_with_advice};
pub use render::{Options, diagnostics, diagnostics_with};
