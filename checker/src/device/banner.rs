//! Telling the firmware's output from what a chip puts on the wire as it starts.

use crate::chip::Chip;

/// The line of the C6 ROM's banner that gives the cause of the reset and the boot mode.
const RESET_LINE: &[u8] = b"rst:0x";
/// How the ROM's further lines start, after some kinds of reset and for images that it loads.
const LATER_LINES: [&[u8]; 5] = [b"Saved PC:0x", b"SPIWP:0x", b"mode:", b"load:0x", b"entry 0x"];

/// The C6's line about its reset, once that is complete, and what came after it.
pub fn reset_line(heard: &[u8]) -> Option<(&[u8], &[u8])> {
    let start = heard.windows(RESET_LINE.len()).position(|bytes| bytes == RESET_LINE)?;
    split_line(&heard[start..])
}

/// What the firmware printed, of all that was `heard` since a restart. `expected` is what it
/// printed in the emulator: whatever matches that is never taken for the chip's.
pub fn firmware_output<'a>(chip: Chip, heard: &'a [u8], expected: &[u8]) -> &'a [u8] {
    let mut rest = match chip {
        Chip::Esp32c6 => reset_line(heard).map_or(&[][..], |(_, after)| after),
        Chip::Rp2040 => heard,
    };
    loop {
        let noise = match (chip, rest) {
            // Until the UART has its pin, the line floats, and an adapter reads a byte of it.
            (Chip::Rp2040, [0x00 | 0x80.., ..]) => Some(rest.split_at(1)),
            (Chip::Esp32c6, _) if LATER_LINES.iter().any(|start| rest.starts_with(start)) => {
                split_line(rest)
            }
            _ => None,
        };
        match noise {
            Some((noise, after)) if !expected.starts_with(noise) => rest = after,
            _ => return rest,
        }
    }
}

fn split_line(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    Some(bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_roms_lines_are_dropped_and_the_firmwares_are_not() {
        let banner = "old output\nESP-ROM:esp32c6-20220919\r\nrst:0x15 (USB_UART_HPSYS),boot:0xc \
                      (SPI_FAST_FLASH_BOOT)\r\nSaved PC:0x40800832\r\n";
        for printed in ["", "hello\n", "mode: fast\n", "rst:0x1\n"] {
            let heard = format!("{banner}{printed}");
            let output = firmware_output(Chip::Esp32c6, heard.as_bytes(), printed.as_bytes());
            assert_eq!(output, printed.as_bytes());
        }
        assert_eq!(firmware_output(Chip::Esp32c6, b"ESP-ROM:\r\nrst:0x1 (POW", b""), b"");
    }

    #[test]
    fn noise_before_a_picos_first_byte_is_dropped_unless_it_is_expected() {
        assert_eq!(firmware_output(Chip::Rp2040, b"\0\xffok\0", b"ok"), b"ok\0");
        assert_eq!(firmware_output(Chip::Rp2040, "\0é".as_bytes(), "é".as_bytes()), "é".as_bytes());
    }
}
