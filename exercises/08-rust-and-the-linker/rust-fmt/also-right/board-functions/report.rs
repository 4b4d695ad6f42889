#![no_std]

use core::fmt::{self, Write};

unsafe extern "C" {
    safe fn serial_write_byte(byte: u8);
    safe fn serial_write_decimal(value: u32);
}

struct Serial;

// The trait itself costs nothing. Only write! brings in the formatter.
impl Write for Serial {
    #[inline(never)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| serial_write_byte(byte));
        Ok(())
    }
}

fn write(text: &str) {
    let _ = Serial.write_str(text);
}

fn pad(fill: u8, width: u32, used: u32) {
    (used..width).for_each(|_| serial_write_byte(fill));
}

fn digits(value: u32) -> u32 {
    value.checked_ilog10().unwrap_or(0) + 1
}

#[unsafe(no_mangle)]
pub extern "C" fn report(rail: u32, millivolts: u16) -> bool {
    let (name, nominal) = match rail {
        0 => ("core", 1100),
        1 => ("io", 3300),
        2 => ("usb", 5000),
        _ => ("motor", 12000),
    };
    let error = i32::from(millivolts) - nominal;
    let (volts, rest) = (u32::from(millivolts / 1000), u32::from(millivolts % 1000));

    write(name);
    pad(b' ', 10, name.len() as u32 + digits(volts));
    serial_write_decimal(volts);
    write(".");
    pad(b'0', 3, digits(rest));
    serial_write_decimal(rest);
    write(" V");
    pad(b' ', 6, digits(error.unsigned_abs()));
    write(if error < 0 { "-" } else { "+" });
    serial_write_decimal(error.unsigned_abs());
    write(" mV  0x");
    for shift in [12, 8, 4, 0] {
        serial_write_byte(b"0123456789abcdef"[usize::from((millivolts >> shift) & 15)]);
    }
    write(match error {
        ..-100 => "  Low\n",
        -100..=100 => "  Good\n",
        101.. => "  High\n",
    });
    error.abs() > 100
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
