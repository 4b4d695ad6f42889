//! One row for each reading, such as `usb      4.870 V   -130 mV  0x1306  Low`.
#![no_std]
#![cfg_attr(silent, allow(unused))]

use core::fmt::{self, Write};

unsafe extern "C" {
    safe fn serial_write_byte(byte: u8);
}

struct Serial;

impl Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| serial_write_byte(byte));
        Ok(())
    }
}

/// Each rail's name, and the millivolts that it should have.
static RAILS: [(&str, i32); 4] = [("core", 1100), ("io", 3300), ("usb", 5000), ("motor", 12000)];
const TOLERANCE: i32 = 100;

#[derive(Debug, PartialEq)]
enum Level {
    Low,
    Good,
    High,
}

#[unsafe(no_mangle)]
pub extern "C" fn report(rail: u32, millivolts: u16) -> bool {
    let (name, nominal) = RAILS[rail as usize];
    let error = i32::from(millivolts) - nominal;
    let level = match error {
        _ if error < -TOLERANCE => Level::Low,
        _ if error > TOLERANCE => Level::High,
        _ => Level::Good,
    };

    #[cfg(not(silent))]
    {
        let _ = write!(Serial, "{name:<8}{:>2}.{:03} V", millivolts / 1000, millivolts % 1000);
        let _ = writeln!(Serial, "{error:>+7} mV  {millivolts:#06x}  {level:?}");
    }
    level != Level::Good
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    #[cfg(not(silent))]
    let _ = writeln!(Serial, "{info}");
    loop {}
}
