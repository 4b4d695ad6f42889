//! The LED, the serial port and the timer, in the emulator.

use bytelab::emulator::End;

use super::{c_everywhere, printed};
use crate::support::firmware::{Sketch, board};

#[test]
fn the_led_keeps_time_for_longer_than_any_watchdog_waits() {
    let source = r#"#include "board.h"
        int main(void) {
            for (int step = 0; step < 12; step++) {
                led_set(step % 2 == 0);
                timer_sleep_ms(500);
            }
        }"#;
    for sketch in c_everywhere(source) {
        let outcome = sketch.build().run(b"");
        assert_eq!((outcome.end, outcome.led.len()), (End::Finished, 12));
        assert!(outcome.led[0].on);
        for pair in outcome.led.windows(2) {
            assert!((500_000..502_000).contains(&(pair[1].at_us - pair[0].at_us)), "{pair:?}");
        }
    }
}

#[test]
fn a_sleep_may_outlast_the_timers_wrap() {
    // A timer that gains a second at each reading stands in for 83 minutes of waiting.
    let source = r#"#include "board.h"
        static uint32_t seconds;
        uint32_t timer_micros(void) { return ++seconds * 1000000; }
        int main(void) { timer_sleep_ms(5000000); serial_write_decimal(seconds); }"#;
    for sketch in c_everywhere(source) {
        let seconds: u32 = printed(&sketch.without("timer.c").build().run(b"")).parse().unwrap();
        assert!((5000..5020).contains(&seconds), "{seconds}");
    }
}

#[test]
fn every_byte_passes_unchanged() {
    let source =
        "#include \"board.h\"\nint main(void) { for (;;) serial_write_byte(serial_read_byte()); }";
    let bytes: Vec<u8> = (0..=255).cycle().take(1000).collect();
    for sketch in c_everywhere(source) {
        let outcome = sketch.build().run(&bytes);
        assert_eq!((outcome.end, &outcome.serial), (End::WaitingForInput, &bytes));
    }
}

#[test]
fn numbers_are_read_and_written_as_rust_does() {
    let source = r#"#include "board.h"
        int main(void) {
            for (;;) {
                uint32_t value = serial_read_decimal();
                serial_write_decimal(value);
                serial_write_text(" ");
                serial_write_hex(value);
                serial_write_text("\n");
            }
        }"#;
    let near_powers = (0..10).map(|n| 10u32.pow(n)).flat_map(|power| [power - 1, power, power + 1]);
    let values: Vec<u32> = near_powers.chain([0x89AB_CDEF, u32::MAX]).collect();
    let input: String = values.iter().map(|value| format!(" /{value}:,\r\n")).collect();
    let expected: String = values.iter().map(|value| format!("{value} {value:08x}\n")).collect();
    for sketch in c_everywhere(source) {
        assert_eq!(String::from_utf8_lossy(&sketch.build().run(input.as_bytes()).serial), expected);
    }
}

#[test]
fn the_c6_waits_once_for_an_absent_usb_host_and_serves_one_that_comes() {
    let source = [include_str!("programs/claim.h"), include_str!("programs/usb.c")].concat();
    let built = Sketch::new(board("esp32c6")).file("main.c", &source).without("serial.c").build();
    assert_eq!(printed(&built.run(b"")), "abcdefghijkok");
}
