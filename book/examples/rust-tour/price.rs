#![no_std]
#![allow(unused)]

mod board;
use core::fmt::{self, Write};

// ANCHOR: serial
struct Serial;

impl Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| board::serial_write_byte(byte));
        Ok(())
    }
}
// ANCHOR_END: serial

// ANCHOR: main
#[unsafe(no_mangle)]
pub extern "C" fn main() -> i32 {
    let count = board::serial_read_decimal();

    #[cfg(plain)]
    board::serial_write_decimal(count);

    #[cfg(formatted)]
    write!(Serial, "{count}");

    #[cfg(float)]
    write!(Serial, "{}", count as f32);

    #[cfg(sliced)]
    for &star in &b"**********"[..count as usize] {
        board::serial_write_byte(star);
    }

    #[cfg(taken)]
    for &star in b"**********".iter().take(count as usize) {
        board::serial_write_byte(star);
    }

    0
}
// ANCHOR_END: main
