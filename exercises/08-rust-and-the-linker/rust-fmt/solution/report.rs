//! One row for each reading, such as `usb      4.870 V   -130 mV  0x1306  Low`.
#![no_std]

unsafe extern "C" {
    safe fn serial_write_byte(byte: u8);
}

/// Each rail's name, padded in advance, and the millivolts that it should have.
static RAILS: [(&str, i32); 4] =
    [("core    ", 1100), ("io      ", 3300), ("usb     ", 5000), ("motor   ", 12000)];
const TOLERANCE: i32 = 100;

fn write(bytes: &[u8]) {
    bytes.iter().for_each(|&byte| serial_write_byte(byte));
}

/// Writes `value` at the right of `width` columns, with at least `digits` digits and with `sign`
/// just before them.
fn write_number(mut value: u32, radix: u32, digits: usize, sign: u8, width: usize) {
    let mut field = [b' '; 8];
    let mut sign = sign;
    // An iterator cannot run past the end, so it needs no bounds check.
    for (place, column) in field.iter_mut().rev().enumerate() {
        *column = if value != 0 || place < digits {
            // A plain `%` or `/` would have to panic if `radix` were zero.
            let digit = value.checked_rem(radix).unwrap_or(0) as u8;
            value = value.checked_div(radix).unwrap_or(0);
            if digit < 10 { b'0' + digit } else { b'a' + digit - 10 }
        } else {
            core::mem::replace(&mut sign, b' ')
        };
    }
    write(field.get(field.len() - width..).unwrap_or_default());
}

#[unsafe(no_mangle)]
pub extern "C" fn report(rail: u32, millivolts: u16) -> bool {
    // rustc cannot see that main.c has checked `rail`. Indexing would call panic_bounds_check,
    // whose message has two numbers in it, and that alone links the code that formats integers.
    let Some(&(name, nominal)) = RAILS.get(rail as usize) else { return true };
    let error = i32::from(millivolts) - nominal;
    let millivolts = u32::from(millivolts);

    write(name.as_bytes());
    write_number(millivolts / 1000, 10, 1, b' ', 2);
    write(b".");
    write_number(millivolts % 1000, 10, 3, b' ', 3);
    write(b" V");
    write_number(error.unsigned_abs(), 10, 1, if error < 0 { b'-' } else { b'+' }, 7);
    write(b" mV  0x");
    write_number(millivolts, 16, 4, b' ', 4);
    write(match error {
        _ if error < -TOLERANCE => b"  Low\n",
        _ if error > TOLERANCE => b"  High\n",
        _ => b"  Good\n",
    });
    error.abs() > TOLERANCE
}

// Nothing can panic now, so the linker drops this. It stays for the day when something can.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
