//! The ESP32-C6's peripherals, watchdogs and CSRs.

use bytelab::emulator::End;
use bytelab::emulator::FaultKind::*;

use super::bench::Bench;

fn bench() -> &'static Bench {
    Bench::of("esp32c6", "esp32c6.c")
}

#[test]
fn what_would_fail_on_the_board_fails() {
    for name in ["nothing", "uart-divisor-not-latched"] {
        bench().assert_prints(name, "done");
    }
    for (name, kind, words) in [
        ("uart-in-reset", BlockInReset, "UART0"),
        ("uart-unclocked", Unclocked, "UART0"),
        ("timer-unclocked", Unclocked, "SYSTIMER"),
        ("cycles-stopped", Unclocked, "cycle counter"),
        ("uart-slow", WrongBaud, "10,000 baud"),
        ("uart-not-routed", PinNotRouted, "GPIO16"),
        ("led-not-routed", PinNotRouted, "GPIO8"),
        ("uart-overfilled", PeripheralMisuse, "queue was full"),
        ("uart-narrow", PeripheralMisuse, "1-byte store"),
        ("led-short", PeripheralMisuse, "23 bits"),
        ("led-slow", PeripheralMisuse, "1,800 ns"),
        ("led-carrier", PeripheralMisuse, "carrier"),
        ("fadd", IllegalInstruction, "needs an FPU"),
        ("sh1add", IllegalInstruction, "Zba"),
        ("mcycle", IllegalInstruction, "`mcycle`"),
        ("ebreak", Trap, "ebreak"),
        ("atomic-unaligned", Unaligned, "atomic"),
        ("rom-call", UnmodelledRegister, "boot ROM at 0x40000040"),
    ] {
        bench().assert_faults(name, kind, words);
    }
}

#[test]
fn each_watchdog_fires_unless_it_is_stopped() {
    for (name, words) in [
        ("asleep", "TIMG0 watchdog reset the chip after 650 ms"),
        ("spin", "TIMG0"),
        ("waiting", "TIMG0"),
        ("listening", "TIMG0"),
        ("not-applied", "TIMG0"),
        ("fed-too-late", "TIMG0"),
        ("locked", "RTC watchdog reset the chip after 2,941 ms"),
        ("but-super", "super watchdog reset the chip after 963 ms"),
    ] {
        bench().assert_faults(&format!("watchdogs-{name}"), Watchdog, words);
    }
}

#[test]
fn watchdogs_may_be_fed() {
    bench().assert_prints("watchdogs-fed", "done");
    bench().assert_prints("watchdogs-fed-in-time", "done");
    bench().assert_prints("watchdogs-fed-for-ever", "");
    assert_eq!(bench().run("watchdogs-fed-listening").end, End::WaitingForInput);
}

#[test]
fn usb_is_heard_as_far_as_it_is_flushed() {
    bench().assert_prints("usb-only", "ok");
}

#[test]
fn the_led_follows_its_pulses_and_not_a_steady_level() {
    for (name, changes) in [("led-white", 1), ("led-black", 0), ("led-steady", 0)] {
        let outcome = bench().run(name);
        assert_eq!((outcome.end, outcome.led.len()), (End::Finished, changes), "{name}");
    }
}

#[test]
fn the_cycle_counter_counts_at_40_mhz_and_a_wait_on_it_is_skipped() {
    let (outcome, start) = (bench().run("cycles"), bench().run("nothing").elapsed_us);
    assert!((outcome.elapsed_us - start).abs_diff(100_000) < 100, "{outcome:?}");
    assert!(outcome.instructions < 50_000, "{outcome:?}");
}
