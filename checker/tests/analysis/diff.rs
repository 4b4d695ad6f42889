//! `diff`.

use bytelab::toolchain::Tool;

use super::lab::{C, Lab, SWIFT, json, read, row, text};

#[test]
fn additions_removals_and_growth_are_listed() {
    let before = &C[0];
    let lab = Lab::new("diff", "pico");
    let script =
        lab.script().replace("/* more sections */", ".heap (NOLOAD) : { . += 100; } > RAM");
    let after = lab.link(Tool::Lld, "larger", &script, &lab.c_program(&["-DLARGER"]), &[]);
    let diff = json("diff", &before.elf, &[after.to_str().unwrap()]);
    for (list, name, status) in [
        ("symbols", "report", "added"),
        ("symbols", "erase", "removed"),
        ("sections", ".heap", "added"),
        ("sections", ".data", "resized"),
    ] {
        assert_eq!(row(&diff[list], "name", name)["status"], status);
    }
    assert!(!diff["symbols"].to_string().contains("frame"), "a move is no change");
    assert_eq!(
        diff["ram"]["change"],
        read(&after).ram_bytes() as i64 - before.firmware.ram_bytes() as i64
    );
    assert!(text("diff", &before.elf, &[after.to_str().unwrap()]).contains("+100"));
}

#[test]
fn a_file_does_not_differ_from_itself() {
    let elf = &SWIFT[0].elf;
    assert!(
        text("diff", elf, &[elf.to_str().unwrap()]).ends_with("0 added, 0 removed, 0 resized.\n")
    );
}
