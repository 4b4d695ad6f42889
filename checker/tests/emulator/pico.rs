//! The RP2040's peripherals and exceptions.

use bytelab::emulator::FaultKind::*;
use bytelab::emulator::{End, Scenario, Session};

use super::bench::{Bench, case, fault_of, text_of};

fn bench() -> &'static Bench {
    Bench::of("pico", "pico.c")
}

#[test]
fn what_would_fail_on_the_board_fails() {
    for name in ["nothing", "uart-divisor-not-latched", "hints"] {
        bench().assert_prints(name, "done");
    }
    for (name, kind, words) in [
        ("uart-in-reset", BlockInReset, "UART0 was used while still held in reset (bit 22"),
        ("pwm-in-reset", BlockInReset, "PWM"),
        ("uart-unclocked", Unclocked, "clk_peri"),
        ("uart-disabled", Unclocked, "without being enabled"),
        ("reset-never-done", Unclocked, "waits for UART0 to leave reset"),
        ("timer-without-tick", Unclocked, "TICK"),
        ("uart-on-ring", WrongBaud, "ring oscillator"),
        ("uart-slow", WrongBaud, "sends at 9,552 baud"),
        ("uart-parity", WrongBaud, "a parity bit"),
        ("uart-not-routed", PinNotRouted, "GPIO0"),
        ("uart-deaf", PinNotRouted, "receiver"),
        ("led-not-routed", PinNotRouted, "GPIO25"),
        ("uart-overfilled", PeripheralMisuse, "queue was full"),
        ("udiv", IllegalInstruction, "`udiv`, which needs a Cortex-M3 or M4"),
        ("vadd", IllegalInstruction, "needs an FPU"),
        ("cbz", IllegalInstruction, "`cbz`"),
        ("it", IllegalInstruction, "`it`"),
        ("arm-state", IllegalInstruction, "without setting bit 0"),
        ("rom-table", UnmodelledRegister, "boot ROM"),
        ("no-handler", BadAddress, "Exception 15"),
        ("watchdog-spin", Watchdog, "after 100 ms"),
        ("watchdog-asleep", Watchdog, "after 100 ms"),
    ] {
        bench().assert_faults(name, kind, words);
    }
}

#[test]
fn a_watchdog_may_be_fed() {
    bench().assert_prints("watchdog-fed", "done");
    bench().assert_prints("watchdog-fed-for-ever", "");
}

#[test]
fn the_divider_divides() {
    bench().assert_prints("divider", "4\n8\ndone");
}

#[test]
fn systick_keeps_time_however_it_is_used() {
    let start = bench().run("nothing").elapsed_us;
    for name in ["systick-asleep", "systick-spin", "systick-flag", "systick-value"] {
        let outcome = bench().run(name);
        assert_eq!((&outcome.end, text_of(&outcome)), (&End::Finished, "done"), "{name}");
        assert!((outcome.elapsed_us - start).abs_diff(100_000) < 300, "{name}: {outcome:?}");
        assert!(outcome.instructions < 200_000, "{name}: {outcome:?}");
    }
    bench().assert_prints("systick-masked", "0\n1\ndone");
}

#[test]
fn an_alarm_wakes_a_core_that_has_left_main() {
    let outcome = bench().run("alarm");
    let periods: Vec<u64> =
        outcome.led.windows(2).map(|pair| (pair[1].at_us - pair[0].at_us + 50) / 100).collect();
    assert_eq!((outcome.end, periods), (End::Finished, vec![2500; 3]));
}

#[test]
fn a_core_that_input_would_wake_is_waiting_for_input() {
    let outcome = bench().run("uart-interrupt\nabc");
    assert_eq!((&outcome.end, text_of(&outcome)), (&End::WaitingForInput, "abc\ndone"));
}

#[test]
fn exceptions_nest_by_priority() {
    bench().assert_prints("priorities", "(u)ldone");
}

#[test]
fn interrupts_leave_the_interrupted_work_intact() {
    let undisturbed = bench().run("work");
    for name in ["work-interrupted", "work-on-process-stack"] {
        let outcome = bench().run(name);
        assert_eq!(
            (&outcome.end, &outcome.serial),
            (&End::Finished, &undisturbed.serial),
            "{name}"
        );
        assert!(outcome.instructions > undisturbed.instructions + 10_000, "{name}");
    }
}

#[test]
fn interrupts_do_not_upset_the_count_of_calls() {
    let count_calls = ["count_down", "tick"].map(|name| bench().address_of(name)).into();
    let outcome = bench().run_with(Scenario { count_calls, ..case("calls-interrupted") });
    let ticks = text_of(&outcome).lines().next().unwrap().parse().unwrap();
    assert_eq!(outcome.calls, [700, ticks]);
}

#[test]
fn a_watchdog_fires_whenever_the_feeding_stops() {
    let job = bench().job(Vec::new());
    let mut session = Session::new(job.chip, job.memory, job.image, &case("nothing")).unwrap();
    for feeds in 0..400 {
        session.restart(&case(&format!("watchdog-fed-a-while\n{feeds}"))).unwrap();
        assert_eq!(fault_of(session.finish().unwrap()).kind, Watchdog, "{feeds}");
    }
}
