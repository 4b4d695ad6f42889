//! The emulator, on firmware from the real compilers.

mod bench;
mod boot;
mod command;
mod esp32c6;
mod faults;
mod gdb;
mod pico;
mod referee;
mod stuck;
mod waits;
