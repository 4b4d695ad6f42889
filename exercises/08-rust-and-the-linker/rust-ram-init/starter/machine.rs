//! A ticket machine. A digit sells that kind of ticket, `s` shows the state and `r` restarts.
#![no_std]

use core::ffi::{CStr, c_char};

unsafe extern "C" {
    fn ram_init();
    fn serial_write_text(text: *const c_char);
    safe fn serial_write_byte(byte: u8);
    safe fn serial_write_decimal(value: u32);
    safe fn serial_read_byte() -> u8;
}

const KINDS: usize = if cfg!(large) { 9 } else { 5 };

// These are `pub`, so the compiler has to allow that ram_init may change them.

/// Each sale makes that kind dearer.
#[cfg(not(large))]
pub static mut PRICES: [u8; KINDS] = [12, 20, 35, 50, 90];
#[cfg(large)]
pub static mut PRICES: [u8; KINDS] = [8, 15, 22, 31, 47, 60, 75, 99, 140];

pub static mut SOLD: [u8; KINDS] = [0; KINDS];

/// Kept twice, at both ends of the section, so that damage from either side shows.
#[unsafe(link_section = ".noinit")]
pub static mut RESTARTS: [u8; 2] = [0; 2];

/// Stands for code with strict timing, such as the pulses that drive the printer.
#[inline(never)]
#[unsafe(link_section = ".ramcode")]
fn check_digit(price: u8, sold: u8) -> u8 {
    (price ^ sold.wrapping_mul(KINDS as u8)) & 7
}

fn print(label: &CStr, values: &[u8]) {
    unsafe { serial_write_text(label.as_ptr()) };
    for &value in values {
        serial_write_byte(b' ');
        serial_write_decimal(value.into());
    }
    serial_write_byte(b'\n');
}

#[unsafe(no_mangle)]
pub fn main() -> ! {
    // There is one thread and no interrupt, so nothing else is using the statics.
    unsafe {
        RESTARTS = [0; 2];
        loop {
            match serial_read_byte() {
                b's' => {
                    print(c"prices", &{ PRICES });
                    print(c"sold", &{ SOLD });
                    print(c"restarts", &{ RESTARTS });
                }
                b'r' => {
                    RESTARTS = RESTARTS.map(|count| count.wrapping_add(1));
                    ram_init();
                }
                key => {
                    let kind = usize::from(key.wrapping_sub(b'1'));
                    if kind < KINDS {
                        let (price, sold) = (PRICES[kind], SOLD[kind]);
                        print(c"ticket", &[price, check_digit(price, sold)]);
                        PRICES[kind] = price.saturating_add(1);
                        SOLD[kind] = sold.saturating_add(1);
                    }
                }
            }
        }
    }
}
