//! The board's C functions, and what a panic does.
#![allow(dead_code)]

use core::ffi::{CStr, c_char};

// ANCHOR: extern
unsafe extern "C" {
    pub safe fn serial_write_byte(byte: u8);
    pub safe fn serial_write_decimal(value: u32);
    pub safe fn serial_write_hex(value: u32);
    pub safe fn serial_read_decimal() -> u32;
    pub safe fn sleep_forever() -> !;
    fn serial_write_text(text: *const c_char);
}

pub fn write(text: &CStr) {
    // A CStr always ends in a zero, which is all that the C function asks.
    unsafe { serial_write_text(text.as_ptr()) }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    sleep_forever()
}
// ANCHOR_END: extern
