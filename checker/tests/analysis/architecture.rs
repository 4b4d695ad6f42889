//! Whether an object's code runs on a chip.

use bytelab::chip::Chip;
use bytelab::toolchain::Tool;

use super::lab::{C, Lab, RUST, SWIFT, read};

#[test]
fn every_compilers_objects_run_on_their_own_chip_only() {
    for built in C.iter().chain(SWIFT.iter()).chain(RUST.iter()) {
        let architecture = read(&built.inputs[0]).architecture;
        for chip in [Chip::Rp2040, Chip::Esp32c6] {
            let verdict = architecture.runs_on(chip);
            assert_eq!(
                verdict.is_ok(),
                chip == built.lab.board.chip,
                "{architecture:?}: {verdict:?}"
            );
        }
    }
}

#[test]
fn objects_for_a_bigger_processor_are_refused_with_the_reason() {
    let [pico, c6] = Lab::on_every_board("architecture");
    let cases: [(&Lab, &[&str], Option<&str>); 8] = [
        (&pico, &["-mcpu=cortex-m0"], None),
        (&pico, &["-mcpu=cortex-m3"], Some("Armv7-M")),
        (&pico, &["-mcpu=cortex-m4", "-mfloat-abi=hard", "-mfpu=fpv4-sp-d16"], Some("Armv7E-M")),
        (&pico, &["-mcpu=cortex-m23"], Some("Armv8-M.base")),
        (&c6, &["-march=rv32i"], None),
        (&c6, &["-march=rv32imafc"], Some("`f`")),
        (&c6, &["-march=rv32imac_zbb"], Some("`zbb`")),
        (&c6, &["-march=rv32imafc", "-mabi=ilp32f"], Some("floating-point registers")),
    ];
    for (lab, flags, reason) in cases {
        for compiler in [Tool::Gcc, Tool::Clang] {
            let object = read(&lab.compile(compiler, "program.c", flags));
            match (object.architecture.runs_on(lab.board.chip), reason) {
                (Ok(()), None) => {}
                (Err(given), Some(reason)) if given.contains(reason) => {}
                (verdict, _) => panic!("{compiler:?} {flags:?}: {verdict:?}"),
            }
        }
    }
}
