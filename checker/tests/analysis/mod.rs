//! The facts read from an ELF, and `size`, `diff`, `why` and `image`.

mod architecture;
mod damaged;
mod diff;
mod image;
mod lab;
mod names;
mod size;
mod why;
