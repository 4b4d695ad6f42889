//! Waits for a register that never end.

use bytelab::emulator::FaultKind::*;
use bytelab::emulator::{End, Session};

use super::bench::{BOARDS, Bench, case};
use crate::support::bytelab;
use crate::support::desk::Desk;
use crate::support::text::flat;

fn bench(board: &str) -> &'static Bench {
    Bench::of(board, "stuck.c")
}

#[test]
fn the_pico_names_the_register_and_the_bit() {
    bench("pico").assert_prints("pll", "done");
    for (name, kind, words) in [
        ("pll-off", EndlessWait, "PLL_SYS CS (0x40028000) for ever, waiting for bit 31 (LOCK)"),
        ("pll-off", EndlessWait, "PD and VCOPD"),
        ("pll-undivided", EndlessWait, "FBDIV_INT"),
        ("pll-without-crystal", EndlessWait, "has not started the crystal"),
        ("crystal", Unclocked, "bit 31 (STABLE) to become 1"),
        ("crystal-backwards", EndlessWait, "bit 31 (STABLE) to become 0"),
        ("resets", BlockInReset, "for bit 12 (PLL_SYS) to become 1 and bit 13 (PLL_USB) to"),
        ("clock", EndlessWait, "for bit 0 to become 0 and bit 1 to become 1."),
        ("queue", EndlessWait, "UART0 FR (0x40034018) for ever, waiting for bit 7 (TXFE)"),
        ("alarm", EndlessWait, "TIMER INTR"),
        ("systick", EndlessWait, "bit 16 (COUNTFLAG)"),
        ("spinlock", EndlessWait, "SPINLOCK (0xd0000100) for ever, waiting for it to change"),
    ] {
        bench("pico").assert_faults(name, kind, words);
    }
}

#[test]
fn so_does_the_esp32c6() {
    for (name, kind, words) in [
        ("queue", EndlessWait, "for bit 16 to become 1 and bit 18 to become 1."),
        ("usb", EndlessWait, "bit 1 (SERIAL_IN_EP_DATA_FREE) to become 0"),
        ("snapshot", EndlessWait, "SYSTIMER UNIT1_OP"),
        ("pulses", PeripheralMisuse, "bit 0 (CH0_TX_END)"),
        ("setting", EndlessWait, "the PCR register at 0x60096110"),
    ] {
        bench("esp32c6").assert_faults(name, kind, words);
    }
}

#[test]
fn a_wait_for_a_pin_stops_where_the_pin_is_read() {
    for bench in BOARDS.map(bench) {
        for name in ["button", "button-slowly", "button-feeding"] {
            let fault = bench.assert_faults(name, UnwiredPin, "for bit 9 to become 1.");
            assert_eq!(bench.function_at(fault.pc), "is_pressed", "{name}");
        }
        bench.assert_faults("buttons", UnwiredPin, "bit 9 to become 1 or bit 10 to become 1");
        bench.assert_faults("button-copied", UnwiredPin, "bit 9");
    }
}

#[test]
fn input_that_is_never_read_keeps_its_queue_from_draining() {
    for bench in BOARDS.map(bench) {
        bench.assert_faults("input-unread\nabcd", EndlessWait, "UART0");
    }
}

#[test]
fn other_loops_that_read_registers_end_in_their_own_ways() {
    for bench in BOARDS.map(bench) {
        bench.assert_prints("reading-idly", "");
        bench.assert_prints("setting-again", "");
        assert_eq!(bench.run("button-or-input").end, End::WaitingForInput);
        bench.assert_faults("button-watched", Watchdog, "reset the chip");
    }
}

#[test]
fn a_wait_on_the_uart_is_not_taken_for_one_on_a_person_at_the_terminal() {
    for bench in BOARDS.map(bench) {
        let mut session =
            Session::new(bench.board.chip, bench.memory(), bench.image.clone(), &case("queue"))
                .unwrap();
        let end = session.wait_until(1_000_000).unwrap();
        assert!(matches!(&end, Some(End::Fault(fault)) if fault.kind == EndlessWait), "{end:?}");
    }
}

#[test]
fn run_fails_and_gives_the_line() {
    let source = include_str!("firmware/stuck.c");
    let line = 1 + source.lines().position(|line| line.contains("PLL(0) >> 31")).unwrap();
    let run = bytelab().arg("run").arg(&bench("pico").elf).write_stdin("pll-off\n").assert();
    let said = String::from_utf8_lossy(&run.code(1).get_output().stderr).into_owned();
    assert!(said.contains("(LOCK)") && said.contains(&format!("stuck.c:{line})")), "{said}");
    assert!(said.contains("\nFix: ") && !said.contains("finished"), "{said}");
}

#[test]
fn check_gives_the_same_explanation() {
    let desk = Desk::new();
    desk.solve("first");
    let waiting = "uint32_t count_bits(uint32_t value) {\n\
        \x20 while (*(volatile uint32_t *)0x40008044 != 2) {}\n\
        \x20 return value;\n}\n";
    desk.save("first", "bits.c", &format!("#include <stdint.h>\n{waiting}"));
    let said = flat(&desk.run(&["check", "first", "--board", "pico"]).code(1).get_output().stdout);
    assert!(said.contains("CLK_SYS_SELECTED") && said.contains("(bits.c:3)"), "{said}");
}
