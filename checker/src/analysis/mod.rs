//! The views of `size`, `diff` and `why`: a firmware's facts as text, JSON and HTML.

mod diff;
mod html;
mod input;
mod memory_map;
mod origin;
mod size;
mod size_text;
mod table;
mod treemap;
mod why;

pub use diff::Diff;
pub use html::size_page;
pub use input::{InputError, LARGEST_FILE, board_of, open};
pub use memory_map::memory_map_svg;
pub use origin::Origin;
pub use size::Sizes;
pub use why::{Why, WhyError};
