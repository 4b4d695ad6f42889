//! `image`, against other people's converters.

use std::fs;
use std::path::Path;

use bytelab::firmware::{FirmwareError, Image};
use bytelab::toolchain::Tool;

use super::lab::{C, LINKERS, Lab, SWIFT, output, read, refusal, run};

fn convert(elf: &Path, extension: &str, args: &[&str]) -> Vec<u8> {
    let image = elf.with_extension(extension);
    run("image", elf, &[&["-o", image.to_str().unwrap()], args].concat()).success();
    fs::read(image).unwrap()
}

fn objcopy(lab: &Lab, program: &str, args: &[&str], input: &Path) -> Vec<u8> {
    let converted = input.with_extension("referee");
    output(lab.command(program).args(args).arg(input).arg(&converted));
    fs::read(converted).unwrap()
}

#[test]
fn bin_and_hex_are_what_both_objcopies_write() {
    for built in C.iter().chain(SWIFT.iter()) {
        let (lab, elf) = (&built.lab, &built.elf);
        let (bin, hex) = (convert(elf, "bin", &[]), convert(elf, "hex", &[]));
        for referee in ["llvm-objcopy-19", &format!("{}-objcopy", lab.board.gnu_prefix)] {
            assert!(bin == objcopy(lab, referee, &["-O", "binary"], elf), "{referee} {elf:?}");
            assert!(hex == objcopy(lab, referee, &["-O", "ihex"], elf), "{referee} {elf:?}");
        }
        let image = built.firmware.flash_image(lab.board.memory.flash).unwrap();
        assert!(image.bytes == bin);
        assert!(Image::from_hex(&hex).unwrap() == image);
    }
}

#[test]
fn uf2_is_what_picotool_writes() {
    let built = &SWIFT[0];
    output(built.lab.command("picotool").args(["uf2", "convert"]).arg(&built.elf).args([
        "referee.uf2",
        "--family",
        "rp2040",
    ]));
    assert!(
        convert(&built.elf, "uf2", &[]) == fs::read(built.lab.folder.join("referee.uf2")).unwrap()
    );
}

#[test]
fn images_survive_a_round_trip_across_a_64k_boundary() {
    let image =
        Image { origin: 0x1000_f000, bytes: (0..0x2100).map(|n| (n % 251) as u8).collect() };
    assert!(Image::from_hex(image.to_hex().as_bytes()).unwrap() == image);
    assert!(
        Image::from_hex(format!("\u{feff}{}", image.to_hex().replace('\r', "")).as_bytes())
            .unwrap()
            == image
    );
    let uf2 = image.to_uf2(bytelab::chip::Chip::Rp2040);
    assert!(Image::from_uf2(&uf2).unwrap() == image);
    assert!(Image::from_uf2(&uf2[..1024]).unwrap_err().to_string().contains("2 of its 33 blocks"));
}

#[test]
fn a_section_stored_in_ram_is_refused_by_name() {
    for lab in Lab::on_every_board("no-load-address") {
        let inputs = lab.c_program(&[]);
        for linker in LINKERS {
            let elf =
                lab.link(linker, "program", &lab.script().replace("AT> FLASH", ""), &inputs, &[]);
            for name in ["out.bin", "out.uf2", "out.hex"] {
                let reason = refusal("image", &elf, &["-o", name]);
                assert!(
                    reason.contains("section .data") && reason.contains("AT> FLASH"),
                    "{reason}"
                );
                assert!(!lab.folder.join(name).exists());
            }
            let error = read(&elf).flash_image(lab.board.memory.flash).unwrap_err();
            assert!(
                matches!(error, FirmwareError::OutsideFlash { section, .. } if section == ".data")
            );
            assert!(convert(&elf, "hex", &["--sparse"]).len() < 4096);
        }
    }
}

#[test]
fn a_segment_that_holds_only_headers_is_left_out() {
    let built = &C[0];
    let (lab, flash) = (&built.lab, built.lab.board.memory.flash.origin);
    let script = format!(
        "PHDRS {{ headers PT_LOAD FILEHDR PHDRS; code PT_LOAD; data PT_LOAD; }}\n{}",
        lab.script_at(flash + 0x1_0000, lab.board.memory.ram.origin)
            .replace("KEEP(*(.vectors)) } > FLASH", "KEEP(*(.vectors)) } > FLASH :code")
            .replace("AT> FLASH", "AT> FLASH :data")
    );
    let elf = lab.link(Tool::Lld, "headers", &script, &built.inputs, &[]);
    let segments = output(lab.command("llvm-objdump-19").arg("-p").arg(&elf));
    assert!(segments.contains("LOAD off    0x00000000"), "{segments}");
    assert_eq!(read(&elf).flash_bytes(), built.firmware.flash_bytes());
    assert!(convert(&elf, "bin", &[]) == objcopy(lab, "llvm-objcopy-19", &["-O", "binary"], &elf));
}

#[test]
fn another_chips_uf2_needs_its_family() {
    let built = &C[0];
    let elf = built.lab.link(
        Tool::Lld,
        "nordic",
        &built.lab.script_at(0x2_6000, 0x2000_0000),
        &built.inputs,
        &[],
    );
    assert!(refusal("image", &elf, &["-o", "nordic.uf2"]).contains("--family"));
    let uf2 = convert(&elf, "uf2", &["--family", "0xada52840"]);
    assert_eq!(Image::family_of_uf2(&uf2), Some(0xada5_2840));
    assert_eq!(Image::from_uf2(&uf2).unwrap().origin, 0x2_6000);
    assert!(refusal("image", &elf, &["-o", "nordic.txt"]).contains(".uf2, .bin or .hex"));
    assert!(refusal("image", &built.inputs[0], &["-o", "object.bin"]).contains("link it first"));
    let misnamed = built.lab.write("misnamed.bin", fs::read(&elf).unwrap());
    assert!(refusal("image", &misnamed, &["-o", "misnamed.bin"]).contains("the ELF itself"));
}
