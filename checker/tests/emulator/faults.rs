//! Faults and measurements that are alike on both chips.

use bytelab::emulator::{self, End, FaultKind, Scenario};
use bytelab::explain;

use super::bench::{BOARDS, Bench, case, fault_of, text_of};

fn on_both(test: impl Fn(&Bench)) {
    BOARDS.into_iter().for_each(|board| test(Bench::of(board, "faults.c")));
}

#[test]
fn a_bad_address_names_the_address_and_the_function() {
    on_both(|bench| {
        bench.assert_prints("store\n120000\n", "done");
        for (name, words, function) in [
            ("store-null", "wrote to 0x00000008, through a null pointer", "store"),
            ("store-flash", "which is in flash", "store"),
            ("store-flash-after-wait", "which is in flash", "store"),
            ("store-nowhere", "0x70000000, where the chip has no memory", "store"),
            ("load-null", "read from 0x00000000, through a null pointer", "load"),
            ("jump-null", "jumped to 0x00000000", "jump"),
        ] {
            let fault = bench.assert_faults(name, FaultKind::BadAddress, words);
            assert_eq!(bench.function_at(fault.pc), function, "{name}");
        }
    });
}

#[test]
fn a_jump_beyond_the_image_is_refused_however_near() {
    on_both(|bench| {
        let end = bench.memory().flash.origin + bench.image.bytes().len() as u64;
        for beyond in [0, 1_000_000] {
            let name = format!("jump\n{}", end.next_multiple_of(2) + beyond);
            let fault = bench.assert_faults(&name, FaultKind::BadAddress, "in erased flash");
            assert_eq!(bench.function_at(fault.pc), "jump");
        }
    });
}

#[test]
fn a_fault_is_told_with_its_line_and_its_caller() {
    let mut lines = include_str!("firmware/faults.c").lines();
    let line = 1 + lines.position(|line| line.contains("the line of the store")).unwrap();
    on_both(|bench| {
        let told = explain::ending(&bench.run("store-null").end, Some(&bench.firmware));
        let place = format!("in `store` (faults.c:{line}), called from `main` (faults.c:");
        assert!(told.contains(&place), "{told}");
    });
}

#[test]
fn a_line_of_an_inlined_function_is_told_as_such() {
    let source = "static inline void poke(void) { *(volatile int *)8 = 1; }\n\
                  int main(void) { poke(); }\n";
    let bench = Bench::from_source("pico", source);
    let told = explain::ending(&bench.run("").end, Some(&bench.firmware));
    assert!(told.contains("in `main` (in code inlined from main.c:1)"), "{told}");
}

#[test]
fn a_trap_stops_the_run() {
    on_both(|bench| {
        let fault = bench.assert_faults("trap", FaultKind::Trap, "trap instruction");
        assert_eq!(bench.function_at(fault.pc), "trap");
    });
}

#[test]
fn a_register_that_is_not_modelled_is_refused() {
    on_both(|bench| {
        _ = bench.assert_faults("load-unmodelled", FaultKind::UnmodelledRegister, "register at 0x")
    });
}

#[test]
fn only_the_pico_refuses_an_unaligned_load() {
    let pico = Bench::of("pico", "faults.c");
    let address = format!("4-byte load or store used {:#010x}", pico.address_of("words") + 1);
    let fault = pico.assert_faults("load-unaligned", FaultKind::Unaligned, &address);
    assert_eq!(pico.function_at(fault.pc), "load");
    Bench::of("esp32c6", "faults.c").assert_prints("load-unaligned", "0\ndone");
}

#[test]
fn ram_starts_dirty_in_every_scenario_and_flash_is_erased() {
    on_both(|bench| {
        let job = bench.job(["store\n120000", "load-dirt", "load-erased"].map(case).into());
        let outcomes = emulator::run(&job).unwrap();
        assert_eq!(outcomes[1].serial, format!("{}\ndone", 0xa5a5_a5a5_u32).as_bytes());
        assert_eq!(outcomes[2].serial, format!("{}\ndone", u32::MAX).as_bytes());
    });
}

#[test]
fn code_in_ram_can_be_rewritten() {
    on_both(|bench| bench.assert_prints("rewrite\n120000", "2000\ndone"));
}

#[test]
fn code_in_ram_may_reach_the_limit_but_not_pass_it() {
    for board in BOARDS {
        let bench = Bench::with_half_the_ram(board, "faults.c");
        let limit = bench.address_of("_estack") + 100;
        let allowed = limit - bench.memory().ram.origin;
        let run =
            |name: String| bench.run_with(Scenario { ram_limit: Some(allowed), ..case(&name) });
        assert_eq!(text_of(&run(format!("rewrite\n{}", allowed - 4))), "2000\ndone", "{board}");
        for address in [limit - 2, limit] {
            assert_eq!(fault_of(run(format!("jump\n{address}"))).kind, FaultKind::RamLimit);
        }
    }
}

#[test]
fn the_stack_may_reach_the_data_but_not_enter_it() {
    on_both(|bench| {
        let depth = bench.run("recurse\n20").stack_depth;
        assert!((21_000..22_000).contains(&depth), "{depth}");
        let lowest = bench.address_of("_estack") - depth;
        let with_floor =
            |floor| bench.run_with(Scenario { stack_floor: Some(floor), ..case("recurse\n20") });
        assert_eq!(with_floor(lowest).end, End::Finished);
        let fault = fault_of(with_floor(lowest + 1));
        assert_eq!(
            (fault.kind, bench.function_at(fault.pc)),
            (FaultKind::StackOverflow, "recurse")
        );
        bench.assert_faults("recurse\n200", FaultKind::StackOverflow, "ran into the data");
        let unbounded = fault_of(bench.run_with(case("flicker-by\n300000")));
        assert!(unbounded.message.contains("out of the RAM"), "{}", unbounded.message);
    });
}

#[test]
fn no_frame_is_missed_however_briefly_it_lives() {
    on_both(|bench| {
        let depth = |name| bench.run(name).stack_depth;
        let base = depth("flicker") - 400;
        assert!(base <= depth("nothing"), "{base}");
        assert!(depth("flicker-by\n5008").abs_diff(base + 5008) <= 16);
        assert_eq!(depth("allocate\n9008") - depth("allocate\n5008"), 4000);
    });
}

#[test]
fn ram_beyond_the_limit_is_refused_to_the_byte_but_boot_is_exempt() {
    for board in BOARDS {
        let (whole, half) =
            (Bench::of(board, "faults.c"), Bench::with_half_the_ram(board, "faults.c"));
        let allowed = half.address_of("_estack") - half.memory().ram.origin;
        for limit in [allowed, allowed + 100] {
            let store = |offset| {
                half.run_with(Scenario {
                    ram_limit: Some(limit),
                    ..case(&format!("store\n{offset}"))
                })
            };
            assert_eq!(store(limit - 4).serial, b"done");
            assert_eq!(fault_of(store(limit)).kind, FaultKind::RamLimit);
        }
        let stack_too_high =
            whole.run_with(Scenario { ram_limit: Some(allowed), ..case("nothing") });
        assert_eq!(fault_of(stack_too_high).kind, FaultKind::RamLimit);
    }
}

#[test]
fn calls_are_counted_but_not_the_turns_of_a_loop_at_the_entry() {
    on_both(|bench| {
        let count_calls = ["counted", "main", "trap"].map(|name| bench.address_of(name)).into();
        assert_eq!(
            bench.run_with(Scenario { count_calls, ..case("calls\n700") }).calls,
            [700, 1, 0]
        );
    });
}

#[test]
fn a_job_stops_after_its_first_failure() {
    on_both(|bench| {
        let outcomes =
            emulator::run(&bench.job(["nothing", "trap", "nothing"].map(case).into())).unwrap();
        let failed: Vec<bool> = outcomes.iter().map(|outcome| outcome.end.is_failure()).collect();
        assert_eq!(failed, [false, true]);
    });
}
