//! The Pico's runs compared with those of rp2040-emu, which shares no code with Unicorn or with us.

use bytelab::emulator::{End, Scenario};
use rp2040_emu::{Config, Emulator, EmulatorBuilder};

use super::bench::{Bench, fault_of};

const LED: u8 = 25;
const WFI: u32 = 0xbf30;

/// What rp2040-emu saw, one instruction at a time.
#[derive(Default)]
struct Seen {
    serial: Vec<u8>,
    led: Vec<bool>,
    /// The instruction after which it entered HardFault.
    fault_at: Option<u64>,
    instructions_in_checksum: u64,
    lowest_sp: u32,
}

fn referee(bench: &Bench) -> Emulator {
    let builder = EmulatorBuilder::new(Config::default()).step_quantum(1);
    let mut emulator = builder.flash(bench.image.bytes().to_vec()).build().unwrap();
    emulator.direct_boot_from_flash(0x100);
    emulator
}

fn watch(bench: &Bench) -> Seen {
    let (mut emulator, mut seen) =
        (referee(bench), Seen { lowest_sp: u32::MAX, ..Seen::default() });
    let checksum = &bench.firmware.symbols[bench.firmware.find("checksum")[0]];
    for _ in 0..5_000_000 {
        let pc = emulator.core(0).reg(15);
        if emulator.peek(pc & !3) >> (8 * (pc & 2)) & 0xffff == WFI {
            seen.serial = emulator.drain_uart0_tx_log();
            return seen;
        }
        seen.instructions_in_checksum +=
            u64::from(u64::from(pc).wrapping_sub(checksum.address) < checksum.size);
        emulator.step().unwrap();
        if emulator.core(0).is_in_hardfault() {
            return Seen {
                fault_at: Some(pc.into()),
                serial: emulator.drain_uart0_tx_log(),
                ..seen
            };
        }
        seen.lowest_sp = seen.lowest_sp.min(emulator.core(0).reg(13));
        if emulator.gpio_read(LED) != seen.led.last().copied().unwrap_or(false) {
            seen.led.push(emulator.gpio_read(LED));
        }
    }
    panic!("rp2040-emu did not finish");
}

/// The referee has no input, so what to do is compiled in.
fn program(statements: &str) -> Bench {
    let waits = include_str!("firmware/waits.c").replace("int main(", "int unused(");
    Bench::from_source("pico", &format!("{waits}\nint main(void) {{ {statements} }}"))
}

#[test]
fn serial_led_and_stack_agree() {
    let bench = program(
        "say(checksum(hide(300))); for (int i = 0; i < 5; i++) led_set(i % 2 == 0), \
         timer_sleep_ms(1);\
         serial_write_text(\"a line that is longer than the queue of the UART\");",
    );
    let (ours, theirs) = (bench.run_with(Scenario::default()), watch(&bench));
    assert_eq!((ours.end, ours.serial), (End::Finished, theirs.serial));
    assert_eq!(ours.led.iter().map(|change| change.on).collect::<Vec<_>>(), theirs.led);
    assert_eq!(theirs.led.len(), 5);
    assert_eq!(ours.stack_depth, bench.address_of("_estack") - u64::from(theirs.lowest_sp));
}

#[test]
fn instruction_counts_agree_on_a_workload() {
    // A trap ends each run at once, so that no wait lies between the two sizes.
    let [(our_short, their_short), (our_long, their_long)] = [1000, 5000].map(|bytes| {
        let bench =
            program(&format!("counter = {bytes}; counter = checksum(counter); __builtin_trap();"));
        (bench.run_with(Scenario::default()).instructions, watch(&bench).instructions_in_checksum)
    });
    assert!(their_long - their_short > 200_000);
    assert!((our_long - our_short).abs_diff(their_long - their_short) <= 1);
}

#[test]
fn faults_come_at_the_same_instruction() {
    for mistake in [
        "say(WORD(hide(0x20000002)));",
        "*(volatile uint16_t *)hide(0x20000101) = 1;",
        "WORD(hide(0x70000000)) = 1;",
        "__asm__ volatile(\".inst.w 0xFBB0F0F1\");",
        "__asm__ volatile(\".inst.n 0xB100\\n nop\");",
    ] {
        let bench = program(&format!("say(checksum(hide(3))); serial_drain(); {mistake}"));
        let (ours, theirs) = (bench.run_with(Scenario::default()), watch(&bench));
        assert_eq!(ours.serial, theirs.serial, "{mistake}");
        assert_eq!(fault_of(ours).pc, theirs.fault_at, "{mistake}");
    }
}
