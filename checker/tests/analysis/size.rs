//! `size`, and the layouts that Berkeley `size` gets wrong.

use std::fs;

use bytelab::analysis::{Origin, Sizes, Why, memory_map_svg};
use bytelab::files::Blob;
use bytelab::toolchain::Tool;
use predicates::str::contains;
use serde_json::Value;

use super::lab::{C, LINKERS, Lab, RUST, SWIFT, json, output, read, row, run, text};
use crate::support::browser::Browser;

fn sum(rows: &Value, field: &str) -> u64 {
    rows.as_array().unwrap().iter().map(|row| row[field].as_u64().unwrap()).sum()
}

#[test]
fn totals_are_the_linkers_and_the_parts_add_up() {
    for built in C.iter().chain(SWIFT.iter()).chain(RUST.iter()) {
        let size = json("size", &built.elf, &[]);
        assert_eq!(size["board"], built.lab.board.id);
        let headers =
            output(built.lab.command("llvm-objdump-19").args(["-h", "--show-lma"]).arg(&built.elf));
        let memory = built.lab.board.memory;
        let (mut flash, mut ram) = (0, 0);
        for fields in headers.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()) {
            let [_, name, bytes, address, load_address, kind] = fields[..] else { continue };
            let numbers = [bytes, address, load_address].map(|hex| u64::from_str_radix(hex, 16));
            let [Ok(bytes @ 1..), Ok(address @ 1..), Ok(load_address)] = numbers else { continue };
            assert_eq!(row(&size["sections"], "name", name)["address"], address);
            if kind != "BSS" {
                assert_eq!(row(&size["sections"], "name", name)["load_address"], load_address);
                flash += bytes;
            }
            // This leaves out the writable .got, and counts the executable .data.
            ram += if memory.ram.contains(address) { bytes } else { 0 };
        }
        assert_eq!((&size["flash"], &size["ram"]), (&flash.into(), &ram.into()), "{:?}", built.elf);
        for parts in ["sections", "origins"] {
            assert_eq!((sum(&size[parts], "flash"), sum(&size[parts], "ram")), (flash, ram));
        }
    }
}

#[test]
fn symbols_are_llvm_nms_with_aliases_listed_once() {
    for built in C.iter() {
        let size = json("size", &built.elf, &[]);
        let listing =
            output(built.lab.command("llvm-nm-19").args(["-S", "--size-sort"]).arg(&built.elf));
        for line in listing.lines().filter(|line| !line.ends_with("flash_once")) {
            let [_, bytes, _, name] = line.split_whitespace().collect::<Vec<_>>()[..] else {
                continue;
            };
            if let Ok(bytes @ 1..) = u64::from_str_radix(bytes, 16) {
                assert_eq!(row(&size["symbols"], "name", name)["size"], bytes);
            }
        }
        assert!(listing.contains("flash_once") && !size.to_string().contains("flash_once"));
        let report = text("size", &built.elf, &["--top", "1"]);
        let line = built.lab.line_of("program.c", "char frame");
        assert!(report.contains(&format!("3,000  .bss     frame   {line}\n  and ")), "{report}");
    }
}

#[test]
fn bytes_are_put_down_to_their_origin() {
    let origin = |size: &Value, name| row(&size["symbols"], "short", name)["origin"].clone();
    for built in SWIFT.iter() {
        let size = json("size", &built.elf, &[]);
        assert_eq!(origin(&size, "trace"), "yours");
        assert_eq!(origin(&size, "FixedWidthInteger.scaled<Int>"), "yours");
        assert_eq!(origin(&size, "_StringGuts.grow"), "standard-library");
        assert_eq!(origin(&size, "swift_allocObject"), "runtime");
        assert_eq!(origin(&size, "posix_memalign"), "runtime");
        assert_eq!(row(&size["generics"], "name", "hidden")["bodies"], 2);
    }
    let size = json("size", &RUST[0].elf, &[]);
    assert_eq!(origin(&size, "total<u8>"), "yours");
    assert_eq!(origin(&size, "fmt::write"), "standard-library");
}

#[test]
fn a_read_only_stack_is_ram_and_a_placeholder_is_nothing() {
    for lab in Lab::on_every_board("traps") {
        lab.write("stack.S", ".section .stack, \"a\", %nobits\n.space 2048\n");
        let mut inputs = lab.c_program(&[]);
        inputs.push(lab.compile(Tool::Gcc, "stack.S", &[]));
        let more = ".stack (NOLOAD) : { KEEP(*(.stack)) } > RAM
            .shadow (NOLOAD) : { . += 64; } > SHADOW
            .dram_dummy (NOLOAD) : { . += 512; } > OTHER_BUS";
        let flash = lab.board.memory.flash.origin;
        let regions = format!(
            "MEMORY {{ SHADOW : ORIGIN = {flash:#x}, LENGTH = 1K\n OTHER_BUS : ORIGIN = \
             0x3fc80000, LENGTH = 1K\n"
        );
        for linker in LINKERS {
            let plain = read(&lab.link(
                linker,
                "plain",
                &lab.script().replace("/* more sections */", "/DISCARD/ : { *(.stack) }"),
                &inputs,
                &[],
            ));
            let script =
                lab.script().replace("/* more sections */", more).replace("MEMORY {", &regions);
            let trapped =
                read(&lab.link(linker, "trapped", &script, &inputs, &["--no-check-sections"]));
            assert_eq!(trapped.flash_bytes(), plain.flash_bytes());
            assert_eq!(trapped.ram_bytes(), plain.ram_bytes() + 2048, "{:#?}", trapped.sections);
            let ram = lab.board.memory.ram;
            assert_eq!(trapped.stack_floor(ram), Some(ram.origin + plain.ram_bytes()));
        }
    }
}

#[test]
fn another_chips_firmware_is_measured_without_a_board() {
    let built = &SWIFT[0];
    for flash in [0, 0x0800_0000] {
        let script = built.lab.script_at(flash, 0x2000_0000);
        let elf = built.lab.link(Tool::Lld, "other-chip", &script, &built.inputs, &[]);
        let size = json("size", &elf, &[]);
        assert_eq!(size["board"], Value::Null);
        assert_eq!(
            (&size["flash"], &size["ram"]),
            (&built.firmware.flash_bytes().into(), &built.firmware.ram_bytes().into())
        );
        assert!(!text("size", &elf, &[]).contains('%'));
        assert!(text("size", &elf, &["--board", "pico"]).contains("outside flash"));
    }
}

#[test]
fn a_script_that_claims_too_much_ram_is_reported() {
    let built = &C[0];
    let script =
        built.lab.script().replace("/* more sections */", ".heap (NOLOAD) : { . += 300K; } > RAM");
    let report =
        text("size", &built.lab.link(Tool::Lld, "too-much", &script, &built.inputs, &[]), &[]);
    assert!(report.contains("% of 270,336") && report.contains("section .heap ends"), "{report}");
}

#[test]
fn swift_firmware_is_measured_where_swift_is_not_installed() {
    let empty = tempfile::tempdir().unwrap();
    let mut command = crate::support::bytelab();
    command.env_clear().env("HOME", empty.path()).env("PATH", empty.path());
    let finished = command.arg("size").arg(&SWIFT[0].elf).assert().success();
    assert!(String::from_utf8_lossy(&finished.get_output().stderr).contains("stay mangled"));
    finished.stdout(predicates::str::contains("_StringGuts"));
}

#[test]
fn the_page_stands_alone_and_keeps_names_as_text() {
    let lab = Lab::new("page", "pico");
    lab.write("odd.c", "char odd[999] __asm__(\"<script>x</script>\\033[2J\") = {1};");
    let object = lab.compile(Tool::Clang, "odd.c", &[]);
    assert!(!text("size", &object, &["--html", "odd.html"]).contains('\x1b'));
    let page = fs::read_to_string(lab.folder.join("odd.html")).unwrap();
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script"));

    let built = &SWIFT[0];
    run("size", &built.elf, &["--html", RUST[0].elf.to_str().unwrap()])
        .code(2)
        .stderr(contains("after it"));
    run("size", &built.elf, &["--html"]).success();
    let mut browser = Browser::start(1200);
    browser.open(&built.elf.with_extension("html"));
    let shown = browser.eval("document.documentElement.outerHTML");
    let shown = shown.as_str().unwrap();
    assert_eq!(browser.complaints(), [""; 0]);
    assert!(shown.contains("class=\"treemap\"") && shown.contains("_StringGuts.grow: "));
    assert!(shown.contains("<rect") && !shown.contains("src=") && !shown.contains("href="));
}

#[test]
fn the_memory_map_is_well_formed_and_shows_the_copy() {
    let svg = memory_map_svg(&C[0].firmware, Some(C[0].lab.board.memory));
    let mut reader = quick_xml::Reader::from_str(&svg);
    while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
    assert_eq!(svg.matches(">.data<").count(), 2, "once in each memory");
    assert!(svg.contains("copied at start-up") && svg.contains("in no section"));
    assert!(!memory_map_svg(&C[0].firmware, None).contains("free"));
}

#[test]
fn a_file_of_the_board_support_is_not_yours() {
    let (firmware, mut board) = (&C[0].firmware, C[0].lab.board.clone());
    board.files.insert("program.c".into(), Blob::new(""));
    let sizes = Sizes::of(firmware, Some(&board), 3);
    assert!(sizes.symbols.iter().all(|symbol| symbol.origin == Origin::Board));
    assert_eq!(Why::trace(firmware, Some(&board), "frame", Some("main")).unwrap().your_step, None);
}

#[test]
fn rusts_core_is_not_yours() {
    for built in RUST.iter() {
        let why = Why::trace(&built.firmware, None, "pad_integral", Some("main")).unwrap();
        let line = why.chain[why.your_step.unwrap()].source.as_ref().unwrap();
        assert_eq!(line.file, "app.rs");
    }
}
