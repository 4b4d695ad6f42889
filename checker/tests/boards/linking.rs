//! What the compilers and linkers make of the board support.

use bytelab::build::diagnostics::memory_usage;
use bytelab::chip::Chip;
use bytelab::toolchain::Tool;
use crc::{CRC_32_MPEG_2, Crc};

use super::{c_everywhere, printed};
use crate::support::firmware::{Sketch, board, boards};

const EMPTY: &str = "int main(void) { return 0; }";
const MIXES: [(Tool, Tool); 4] = [
    (Tool::Clang, Tool::Lld),
    (Tool::Clang, Tool::GnuLd),
    (Tool::Gcc, Tool::Lld),
    (Tool::Gcc, Tool::GnuLd),
];

/// Builds a program with every mix of tools, insisting on silence, and runs each result.
fn assert_works_with_every_mix(name: &str, source: &str, input: &[u8], expected: &str) {
    for board in boards() {
        for (compiler, linker) in MIXES {
            let sketch = Sketch::new(board).file(name, source).tools(compiler, linker);
            let built = sketch.link_flag("--orphan-handling=warn").build();
            let mix = format!("{} with {compiler:?} and {linker:?}", board.id);
            assert_eq!(built.log, "", "{mix}");
            assert_eq!(printed(&built.run(input)), expected, "{mix}");
            for section in built.firmware().sections {
                let is_variables = [".data", ".bss"].contains(&section.name.as_str());
                let in_ram = board.memory.ram.contains(section.address);
                assert!(section.size == 0 || in_ram == is_variables, "{}: {mix}", section.name);
            }
        }
    }
}

#[test]
fn c_finds_its_globals_set_up_and_can_divide() {
    let source = include_str!("programs/globals.c");
    assert_works_with_every_mix("main.c", source, b"7 ", "abc 1 0 0 142 6 613566756\n");
}

#[test]
fn swift_can_print_allocate_and_compare_strings() {
    let expected = "-2147483648 4294967295 -7 0000002a é!\n\
                    n is 42, half is 21\n\
                    sum 861, prime 5, same true\n\
                    boxes 2001000, die true\n";
    assert_works_with_every_mix("App.swift", include_str!("programs/App.swift"), b"42\n", expected);
}

#[test]
fn rust_can_format_and_copy() {
    let source = include_str!("programs/app.rs");
    assert_works_with_every_mix("app.rs", source, b"3\n", "[1, 1, 2, 3, 5] 3333333333\n");
}

#[test]
fn boot2_is_the_same_from_both_assemblers_and_ends_in_its_crc() {
    let pico = Sketch::new(board("pico")).file("main.c", EMPTY);
    let images =
        MIXES.map(|(compiler, linker)| pico.clone().tools(compiler, linker).build().image());
    let crc = Crc::<u32>::new(&CRC_32_MPEG_2).checksum(&images[0][..252]);
    assert_eq!(images[0][252..256], crc.to_le_bytes(), "BOOT2_CRC must be {crc:#010X}");
    for image in &images {
        assert_eq!(image[..256], images[0][..256]);
    }
}

#[test]
fn the_c6_starts_with_the_direct_boot_header_and_then_its_entry() {
    for (compiler, linker) in MIXES {
        let sketch = Sketch::new(board("esp32c6")).file("main.c", EMPTY);
        let built = sketch.tools(compiler, linker).build();
        assert_eq!(built.image()[..8], [0x1D, 0x04, 0xDB, 0xAE, 0x1D, 0x04, 0xDB, 0xAE]);
        assert_eq!(built.firmware().entry, 0x4200_0008);
    }
}

#[test]
fn boot_code_in_the_wrong_place_stops_the_link() {
    for sketch in c_everywhere(EMPTY) {
        let log = sketch.file("early.S", ".section .boot, \"ax\"\n.word 0\n").try_build().err();
        let log = log.expect("it linked");
        assert!(log.contains("0x10000100") || log.contains("0x42000008"), "{log}");
    }
}

#[test]
fn the_scripts_declare_the_memories_of_board_yaml() {
    for board in boards() {
        let sketch = Sketch::new(board).file("main.c", EMPTY);
        let built = sketch.link_flag("--print-memory-usage").build();
        let regions = memory_usage(&built.log);
        let lengths: Vec<_> =
            regions.iter().map(|each| (each.name.as_str(), each.length)).collect();
        let (flash, ram) = (board.memory.flash, board.memory.ram);
        // The C6's script leaves the upper half to the boot ROM.
        let usable = if board.chip == Chip::Esp32c6 { ram.length / 2 } else { ram.length };
        assert_eq!(lengths, [("FLASH", flash.length), ("RAM", usable)]);

        let firmware = built.firmware();
        let address = |name| firmware.symbols[firmware.find(name)[0]].address;
        assert_eq!(firmware.sections[0].address, flash.origin);
        assert_eq!((address("_sdata"), address("_estack")), (ram.origin, ram.origin + usable));
    }
}

#[test]
fn an_empty_program_pays_for_no_driver_and_no_ram() {
    for sketch in c_everywhere(EMPTY) {
        let firmware = sketch.build().firmware();
        for unused in ["led_set", "timer_micros", "serial_write_byte", "memcpy", "heap_arena"] {
            assert!(firmware.find(unused).is_empty(), "{unused} is linked");
        }
        assert_eq!(firmware.ram_bytes(), 0);
        assert!(firmware.flash_bytes() < 768, "{} bytes", firmware.flash_bytes());
    }
}

#[test]
fn the_swift_api_needs_no_runtime() {
    let source = r#"@_cdecl("main") func main() -> Int32 {
        LED.set(on: Serial.hasByte); LED.off(); LED.on()
        Serial.write(Serial.read()); Serial.write(" "); Serial.write(decimal: Serial.readDecimal())
        let start = Clock.microseconds
        Clock.sleep(milliseconds: 2)
        Serial.write(decimal: Clock.microseconds &- start >= 2000 ? -1 : 0); Serial.write(hex: 10)
        return 0
    }"#;
    for board in boards() {
        let sketch = Sketch::new(board).file("App.swift", source);
        let built = ["heap.c", "stack_guard.c", "atomics.c", "putchar.c"]
            .into_iter()
            .fold(sketch, Sketch::without)
            .build();
        assert_eq!(printed(&built.run(b"x12 ")), "x 12-10000000a");
        assert!(built.firmware().flash_bytes() < 2048);
    }
}

#[test]
fn a_program_can_replace_the_fault_handler() {
    let source = format!("{EMPTY} void fault_handler(void) {{ for (;;) {{}} }}");
    for (source, weak) in [(EMPTY, true), (&source, false)] {
        for sketch in c_everywhere(source) {
            let firmware = sketch.build().firmware();
            assert_eq!(firmware.symbols[firmware.find("fault_handler")[0]].weak, weak);
        }
    }
}
