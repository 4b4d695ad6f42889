//! Files that are not whole firmware.

use std::fs;

use bytelab::analysis::{Diff, Sizes, Why, size_page};
use bytelab::files::Blob;
use bytelab::firmware::{Firmware, Image};
use bytelab::toolchain::Tool;
use proptest::prelude::*;
use proptest::sample::Index;

use super::lab::{C, Lab, RUST, SWIFT, refusal, text};
use crate::support::seeded;

#[test]
fn each_kind_of_unusable_file_gets_its_one_line() {
    let lab = Lab::new("unusable", "esp32c6");
    let whole = fs::read(&C[0].elf).unwrap();
    let cases = [
        (lab.write("empty", ""), "it is empty"),
        (lab.folder.join("program.c"), "text, not an ELF"),
        (lab.write("image", C[0].firmware.image().unwrap().to_hex()), "Intel HEX"),
        (lab.write("header", &whole[..20]), "truncated"),
        (lab.write("half", &whole[..whole.len() / 2]), "truncated"),
        (lab.compile(Tool::Gcc, "program.c", &["-march=rv64imac", "-mabi=lp64"]), "64-bit"),
        (lab.write("x86", [&whole[..18], &[3], &whole[19..]].concat()), "another processor"),
        ("/dev/zero".into(), "not an ELF"),
        (lab.folder.join("missing"), "cannot read"),
        (lab.folder.clone(), "cannot read"),
    ];
    let other = C[0].elf.to_str().unwrap();
    for (file, reason) in cases {
        for (command, args) in
            [("size", &[][..]), ("why", &["main"]), ("diff", &[other]), ("image", &["-o", "x.bin"])]
        {
            let given = refusal(command, &file, args);
            assert!(given.contains(reason) && given.contains(file.to_str().unwrap()), "{given}");
        }
    }
}

#[test]
fn a_stripped_file_still_has_sections() {
    let built = &C[0];
    let elf = built.lab.link(Tool::Lld, "stripped", &built.lab.script(), &built.inputs, &["-s"]);
    let report = text("size", &elf, &[]);
    assert!(report.contains(".bss") && report.contains("stripped of its symbols"), "{report}");
    assert!(refusal("why", &elf, &["main"]).contains("stripped"));
    assert!(!text("diff", &built.elf, &[elf.to_str().unwrap()]).contains("frame"));
}

/// Asks all that can be asked. Any answer will do, so long as the figures are consistent.
fn examine(bytes: Vec<u8>) {
    let firmware = match Firmware::parse(Blob::new(bytes)) {
        Ok(firmware) => firmware,
        Err(error) => return assert_eq!(error.to_string().lines().count(), 1),
    };
    let board = C[0].lab.board;
    let sizes = Sizes::of(&firmware, Some(board), usize::MAX);
    assert_eq!(sizes.sections.iter().map(|section| section.flash).sum::<u64>(), sizes.flash);
    assert!(!sizes.text("file").is_empty() && !size_page("file", &firmware, &sizes).is_empty());
    assert!(Diff::between([(&firmware, None); 2]).symbols.is_empty());
    let _ = Why::trace(&firmware, Some(board), "main", None).map(|why| why.text());
    let _ = (firmware.flash_image(board.memory.flash), firmware.image(), firmware.to_hex());
    let _ = (firmware.stack_floor(board.memory.ram), firmware.source_at(firmware.entry));
}

/// Where an ELF's section headers start.
fn section_table(elf: &[u8]) -> usize {
    u32::from_le_bytes(elf[32..36].try_into().unwrap()) as usize
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn damage_to_an_elf_never_panics(
        which in 0..8usize,
        edits in prop::collection::vec(
            (0..4u8, any::<Index>(), prop_oneof![any::<u8>(), Just(0), Just(0xff)]),
            1..12,
        ),
    ) {
        let built = &C[which / 2];
        let file = if which % 2 == 0 { &built.elf } else { &built.inputs[0] };
        let mut bytes = fs::read(file).unwrap();
        let (table, length) = (section_table(&bytes), bytes.len());
        for (part, place, value) in edits {
            // The tables are a small part of the file, and the part that matters most.
            let parts = [16..180, table..length, table.saturating_sub(3000)..table, 0..length];
            let range = parts[part as usize].clone();
            bytes[range.start + place.index(range.len())] = value;
        }
        examine(bytes);
    }

    #[test]
    fn a_cut_elf_is_always_refused(place in any::<Index>()) {
        let bytes = fs::read(&C[0].elf).unwrap();
        prop_assert!(Firmware::parse(Blob::new(&bytes[..place.index(bytes.len())])).is_err());
    }

    #[test]
    fn damage_to_an_image_never_panics(place in any::<Index>(), value in any::<u8>()) {
        let image = C[0].firmware.image().unwrap();
        for mut file in [image.to_uf2(C[0].lab.board.chip), image.to_hex().into_bytes()] {
            let at = place.index(file.len());
            file[at] = value;
            for read in [Image::from_uf2(&file), Image::from_hex(&file)].into_iter().flatten() {
                prop_assert!(read.bytes.len() <= 32 << 20);
            }
        }
    }

    #[test]
    fn damage_to_a_name_never_panics(
        which in any::<Index>(),
        cut in any::<(Index, Index)>(),
        noise in "([<>()\\[\\]:.'é ]| in | of | as |->|::| infix){0,4}",
    ) {
        for firmware in [&SWIFT[0].firmware, &RUST[0].firmware] {
            let mut name: Vec<char> = which.get(&firmware.symbols).name.chars().collect();
            let start = cut.0.index(name.len());
            name.splice(start..start + cut.1.index(name.len() - start + 1), noise.chars());
            let found = firmware.find(&String::from_iter(name));
            prop_assert!(found.iter().all(|&at| at < firmware.symbols.len()));
        }
    }
}
