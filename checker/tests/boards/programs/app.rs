//! Uses the board from Rust, with `core`'s formatting, a move in memory and a long division.
#![no_std]

use core::fmt::Write;

unsafe extern "C" {
    safe fn serial_write_byte(byte: u8);
    safe fn serial_read_decimal() -> u32;
}

struct Serial;

impl Write for Serial {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        text.bytes().for_each(|byte| serial_write_byte(byte));
        Ok(())
    }
}

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    let count = serial_read_decimal();
    let mut numbers = [1u8, 2, 3, 4, 5];
    numbers.copy_within(..count as usize, 1);
    let _ = writeln!(Serial, "{numbers:?} {}", 10_000_000_000 / u64::from(count));
    0
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
