//! `bytelab flash`.

use std::fs;

use super::bench::{Bench, INFO, PICO, PICO_2, PROBE};
use super::board::FakeBoard;
use crate::support::text::{assert_has, flat};

const TO_PICO: [&str; 3] = ["flash", "--board", "pico"];
const TO_C6: [&str; 5] = ["flash", "--board", "esp32c6", "--port", "/no/such port"];

#[test]
fn a_pico_gets_the_uf2_on_its_drive() {
    let bench = Bench::new();
    fs::write(bench.drives[0].join(INFO), PICO).unwrap();
    fs::write(bench.drives[1].join(INFO), "Board-ID: SAMD21G18A-Metro-v0\n").unwrap();
    let seen = FakeBoard::new(&bench, "pico").serve(&TO_PICO);
    assert_eq!(seen.code, Some(0), "{}", seen.stderr);
    assert_has(&seen.stdout, &["Wrote first", "3.3 V serial adapter", "Pico W"]);
    assert_eq!(fs::read(bench.tools.join("flash")).unwrap(), bench.built("pico", "firmware.uf2"));
    assert!(bench.commands().is_empty());
}

#[test]
fn it_says_what_to_press_and_never_guesses() {
    let bench = Bench::new();
    assert_has(&bench.refusal(&["flash"]), &["--board pico, --board esp32c6"]);
    assert_has(&bench.refusal(&TO_PICO), &["no Pico was found", "hold its BOOTSEL button"]);
    bench.tool_says("probe-rs", "[0]: ESP JTAG -- 303a:1001:40 (EspJtag)\n");
    assert_has(&bench.refusal(&TO_PICO), &["no Pico was found"]);
    bench.tool_says("probe-rs", &format!("{PROBE}[1]: J-Link -- 1366:0101:9 (J-Link)\n"));
    assert_has(&bench.refusal(&TO_PICO), &["several debug probes", "--probe", "J-Link"]);
    bench.tool_says("picotool", "Device Information\n type: RP2350\n");
    assert_has(&bench.refusal(&TO_PICO), &["is a Pico 2 (RP2350)"]);
    bench.tool_says("picotool", "Multiple RP-series devices in BOOTSEL mode found:\n");
    assert_has(&bench.refusal(&TO_PICO), &["several Picos"]);

    let named = bench.drives[0].to_str().unwrap();
    assert_has(
        &bench.refusal(&[&TO_PICO[..], &["--drive", named]].concat()),
        &["not a Pico's drive"],
    );
    fs::write(bench.drives[0].join(INFO), PICO_2).unwrap();
    assert_has(&bench.refusal(&TO_PICO), &["drive one is a Pico 2 (RP2350)"]);
    bench.drives.iter().for_each(|drive| fs::write(drive.join(INFO), PICO).unwrap());
    assert_has(&bench.refusal(&TO_PICO), &["several Picos", "drive one", "drive two"]);
    assert!(bench.drives.iter().all(|drive| fs::read_dir(drive).unwrap().count() == 1));
    assert!(!bench.tools.join("flash").exists());

    let seen = FakeBoard::new(&bench, "pico").serve(&[&TO_PICO[..], &["--drive", named]].concat());
    assert_eq!(seen.code, Some(0), "{}", seen.stderr);
}

#[test]
fn only_a_chip_that_picotool_found_is_called_a_pico_2() {
    let bench = Bench::new();
    let none = "No accessible RP2040/RP2350 devices in BOOTSEL mode were found.\n";
    let locked = |chip: &str| {
        format!(
            "{none}but:\n{chip} device at bus 1, address 7 appears to be in BOOTSEL mode, \
             but picotool was unable to connect.\n"
        )
    };
    fs::write(bench.tools.join("failure"), "check your permissions").unwrap();
    for (said, status, wanted) in [
        (none.to_owned(), "249", "no Pico was found"),
        (none.replace("RP2040/RP2350", "RP-series"), "249", "no Pico was found"),
        (locked("RP2040"), "249", "udev rules"),
        (locked("RP2350"), "249", "is a Pico 2"),
        (
            "Program Information\n name: RP2350-notes\n type: RP2040\n".into(),
            "0",
            "picotool failed",
        ),
        ("Device Information\n type:     RP2350\n".into(), "0", "is a Pico 2"),
    ] {
        bench.tool_says("picotool", &said);
        fs::write(bench.tools.join("picotool.status"), status).unwrap();
        assert_has(&bench.refusal(&TO_PICO), &[wanted]);
    }
}

#[test]
fn options_for_the_other_board_are_refused() {
    let bench = Bench::new();
    let refusal = |board: &[&str], more: &[&str]| bench.refusal(&[board, more].concat());
    assert_has(&refusal(&TO_PICO, &["--tool", "esptool"]), &["--tool does not apply"]);
    assert_has(&refusal(&TO_PICO, &["--port", "/no/such"]), &["not flashed through a serial port"]);
    assert_has(&refusal(&TO_PICO, &["--tool", "picotool", "--drive", "."]), &["another way"]);
    assert_has(&refusal(&TO_C6, &["--drive", "."]), &["--drive does not apply"]);
    assert_has(&refusal(&["check"], &["--drive", "."]), &["add --port"]);
    assert_has(&refusal(&["check"], &["--port", "/no/such"]), &["--board"]);
}

#[test]
fn each_tool_gets_its_command_and_the_image() {
    let bench = Bench::new();
    let flash = |board: &[&str], more: &[&str]| {
        bench.run(&[board, more].concat()).success();
        (bench.commands(), fs::read(bench.tools.join("flash")).unwrap())
    };
    bench.tool_says("probe-rs", PROBE);
    let (commands, image) = flash(&TO_PICO, &[]);
    let download = "probe-rs download --chip RP2040 --verify --binary-format bin --base-address 0x10000000 firmware.bin";
    assert_eq!(commands[2..], [download, "probe-rs reset --chip RP2040"]);
    assert!(image.starts_with(&bench.built("pico", "firmware.bin")));
    let (commands, _) = flash(&TO_PICO, &["--probe", "2e8a:000c"]);
    assert_eq!(commands[1], "probe-rs reset --chip RP2040 --probe 2e8a:000c");

    bench.tool_says("picotool", "Device Information\n type: RP2040\n");
    let (commands, image) = flash(&TO_PICO, &[]);
    assert_eq!(commands[1..], ["picotool load --verify --execute firmware.uf2"]);
    assert_eq!(image, bench.built("pico", "firmware.uf2"));

    let (commands, image) = flash(&TO_C6, &[]);
    assert_eq!(
        commands,
        ["espflash write-bin --chip esp32c6 --port /no/such port 0x0 firmware.bin"]
    );
    assert!(image.starts_with(&bench.built("esp32c6", "firmware.bin")) && image.len() % 4 == 0);
    let (commands, _) = flash(&TO_C6, &["--tool", "esptool"]);
    assert_eq!(
        commands[1],
        "esptool --chip esp32c6 --port /no/such port write-flash 0x0 firmware.bin"
    );
    bench.tool_says("esptool", "esptool.py v4.7.0\n4.7.0\n");
    assert_has(&flash(&TO_C6, &["--tool", "esptool"]).0[1], &[" write_flash 0x0"]);

    fs::write(bench.tools.join("failure"), "Failed to connect\n").unwrap();
    assert_has(&bench.refusal(&TO_C6), &["Failed to connect", "espflash failed", "hold BOOT"]);
}

#[test]
fn firmware_that_faults_in_the_emulator_is_written_only_when_forced() {
    let bench = Bench::new();
    let trap = "void chip_init(void) { __builtin_trap(); }\nunsigned count_bits(unsigned value) { return value; }\n";
    let spec = bench.desk.source("first").join("exercise.yaml");
    let without = "sources: [main.c, bits.c]\n    without: [chip.c]";
    fs::write(
        &spec,
        fs::read_to_string(&spec).unwrap().replace("sources: [main.c, bits.c]", without),
    )
    .unwrap();
    bench.desk.save("first", "bits.c", trap);

    let refused = bench.run(&TO_C6).code(1);
    assert_has(
        &flat(&refused.get_output().stderr),
        &["`chip_init`", "Nothing was written", "--force"],
    );
    assert!(bench.commands().is_empty());
    let forced = bench.run(&[&TO_C6[..], &["--force"]].concat()).success();
    assert_has(&flat(&forced.get_output().stderr), &["`chip_init`", "all the same"]);
    assert_eq!(bench.commands().len(), 1);
}

#[test]
fn firmware_that_waits_for_a_button_is_written_with_a_warning() {
    let bench = Bench::new();
    let waiting = "int main(void) { while (!(*(volatile unsigned *)0x6009103C & 1 << 9)) {} }";
    fs::write(bench.desk.source("first").join("starter/main.c"), waiting).unwrap();
    let written = bench.run(&TO_C6).success();
    assert_has(&flat(&written.get_output().stderr), &["waits for a pin", "all the same"]);
    assert_eq!(bench.commands().len(), 1);
}
