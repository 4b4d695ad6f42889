//! Skipping waits, and telling when a run is over.

use bytelab::emulator::{self, End, Event, OUTPUT_LIMIT, Outcome, Scenario, Session};

use super::bench::{BOARDS, Bench, case, text_of};

fn on_both(test: impl Fn(&Bench)) {
    BOARDS.into_iter().for_each(|board| test(Bench::of(board, "waits.c")));
}

fn numbers(outcome: &Outcome) -> Vec<u64> {
    text_of(outcome).lines().filter_map(|line| line.parse().ok()).collect()
}

#[test]
fn every_way_of_waiting_gives_the_right_period_and_is_skipped() {
    on_both(|bench| {
        for way in ["", "-in-steps", "-dividing", "-on-value", "-counting", "-listening"] {
            let outcome = bench.run(&format!("blink{way}"));
            assert_eq!((&outcome.end, text_of(&outcome)), (&End::Finished, "done"), "{way}");
            let changes = &outcome.led[usize::from(way == "-on-value")..];
            assert!(changes.len() >= 3, "{way}");
            for pair in changes.windows(2) {
                let period = pair[1].at_us - pair[0].at_us;
                assert!(
                    period.abs_diff(500_000) <= 5000 && pair[0].on != pair[1].on,
                    "{way}: {period}"
                );
            }
            // Without skipping, even the Pico would run 12 instructions in each microsecond.
            assert!(outcome.instructions < 3 * outcome.elapsed_us, "{way}: {outcome:?}");
        }
    });
}

#[test]
fn work_between_timer_readings_takes_its_true_time() {
    on_both(|bench| {
        let measured = numbers(&bench.run("measure"));
        assert!(measured[0] > 30 && measured[1] - measured[0] <= 1, "{measured:?}");
        let counting = bench.run("turns");
        let megahertz = if bench.board.id == "pico" { 12 } else { 40 };
        assert!(counting.instructions >= 20_000 * megahertz, "{counting:?}");
        assert!(numbers(&counting)[0] > 20_000 * megahertz / 40, "{counting:?}");
    });
}

#[test]
fn a_loop_is_finished_only_if_it_provably_goes_nowhere() {
    on_both(|bench| {
        for name in ["spin", "spin-in-circles", "spin-in-wide-circles"] {
            assert_eq!(bench.run(name).end, End::Finished, "{name}");
        }
        bench.assert_prints("count", "done");
        let outcome = bench.run_with(Scenario { max_instructions: 1_000_000, ..case("run-away") });
        let End::OutOfInstructions { pc } = outcome.end else { panic!("{outcome:?}") };
        assert_eq!(bench.function_at(Some(pc)), "run_away");
        assert!((1_000_000..1_000_020).contains(&outcome.instructions));
    });
}

#[test]
fn all_input_arrives_and_then_the_firmware_is_waiting_for_more() {
    on_both(|bench| {
        let bytes: Vec<u8> = (0..=255).cycle().take(3000).collect();
        let outcome = bench
            .run_with(Scenario { input: [b"echo\n", &*bytes].concat(), ..Scenario::default() });
        assert_eq!((outcome.end, outcome.serial), (End::WaitingForInput, bytes));
    });
}

#[test]
fn waiting_for_room_to_print_takes_the_time_of_the_line() {
    on_both(|bench| {
        let outcome = bench.run("print\n11520");
        assert_eq!((&outcome.end, outcome.serial.len()), (&End::Finished, 11_524));
        assert!(outcome.elapsed_us.abs_diff(1_000_000) < 10_000, "{}", outcome.elapsed_us);
    });
}

#[test]
fn a_run_ends_when_its_time_is_up() {
    on_both(|bench| {
        let outcome =
            bench.run_with(Scenario { stop_after_ms: Some(1250), ..case("blink-for-ever") });
        assert_eq!(
            (outcome.end, outcome.led.len(), outcome.elapsed_us / 100),
            (End::TimeUp, 3, 12_500)
        );
    });
}

#[test]
fn endless_output_is_cut_off() {
    let outcome = Bench::of("pico", "waits.c").run("flood");
    assert_eq!((outcome.end, outcome.serial.len()), (End::OutputFlood, OUTPUT_LIMIT + 1));
}

#[test]
fn a_scenario_does_not_depend_on_those_before_it_or_on_the_process() {
    on_both(|bench| {
        let scenarios =
            ["blink-listening\nabc", "turns", "echo\nx", "checksum\n999", "spin"].map(case);
        let fresh: Vec<Outcome> =
            scenarios.iter().map(|scenario| bench.run_with(scenario.clone())).collect();
        let job = bench.job([scenarios.clone(), scenarios].concat());
        let twice = [fresh.clone(), fresh].concat();
        assert_eq!(emulator::run(&job).unwrap(), twice);
        assert_eq!(super::bench::run_in_worker(&job), twice);
    });
}

#[test]
fn a_session_takes_bytes_and_gives_events() {
    on_both(|bench| {
        let mut session =
            Session::new(bench.board.chip, bench.memory(), bench.image.clone(), &case("echo"))
                .unwrap();
        assert_eq!(session.run_until(1_000_000).unwrap(), Some(End::WaitingForInput));
        assert_eq!(
            (session.wait_until(2_000_000).unwrap(), session.elapsed_us() / 1000),
            (None, 2000)
        );
        session.send(b"ping");
        assert_eq!(session.run_until(3_000_000).unwrap(), Some(End::WaitingForInput));
        assert_eq!(session.events(), [Event::Serial(b"ping".into())]);
        assert_eq!(session.events(), []);
    });
}
