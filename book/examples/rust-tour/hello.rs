#![no_std]

mod board;

#[unsafe(no_mangle)]
pub extern "C" fn main() -> i32 {
    board::write(c"Hello from Rust\n");
    0
}
