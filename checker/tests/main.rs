//! Tests through the binary, against the real compilers. One program, so that it links once.

mod analysis;
mod boards;
mod book;
mod checking;
mod class;
mod device;
mod emulator;
mod explain;
mod layers;
mod packaging;
mod released;
mod student;
mod support;
mod toolchain;
