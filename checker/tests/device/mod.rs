//! Flashing and checking, with a folder as the drive and the emulator behind a pseudo-terminal.

mod bench;
mod board;
mod flash;
mod on_board;
mod real_tools;
