//! What each boot ROM accepts.

use bytelab::emulator::{self, End, FaultKind, Job, Outcome, Scenario};
use bytelab::files::Blob;
use crc::{CRC_32_MPEG_2, Crc};
use rand::{Rng, SeedableRng};

use super::bench::{BOARDS, Bench, case, fault_of};

const VECTORS: usize = 0x100;
const C6_RAM: u32 = 0x4080_0000;

fn run_changed(board: &str, change: impl FnOnce(&mut Vec<u8>)) -> Outcome {
    let bench = Bench::of(board, "waits.c");
    let mut image = bench.image.bytes().to_vec();
    change(&mut image);
    let scenario = Scenario { max_instructions: 100_000, ..case("nothing") };
    emulator::run(&Job { image: Blob::new(image), ..bench.job(vec![scenario]) }).unwrap().remove(0)
}

#[track_caller]
fn assert_refused(board: &str, words: &str, change: impl FnOnce(&mut Vec<u8>)) {
    let fault = fault_of(run_changed(board, change));
    assert!(fault.kind == FaultKind::Boot && fault.message.contains(words), "{fault:?}");
}

fn put(image: &mut [u8], offset: usize, word: u32) {
    image[offset..offset + 4].copy_from_slice(&word.to_le_bytes());
}

#[test]
fn boot2_needs_its_checksum() {
    assert_eq!(run_changed("pico", |_| {}).serial, b"done");
    assert_refused(
        "pico",
        "is 0x12345678, but the one computed from them is 0x7065399a",
        |image| {
            image[..252].fill(0);
            put(image, 252, 0x1234_5678);
        },
    );
    assert_refused("pico", "CRC", Vec::clear);
}

#[test]
fn boot2_must_map_flash_before_it_uses_it() {
    assert_refused("pico", "SSI", |image| {
        // movs r0, #1; lsls r0, #28; ldr r0, [r0]
        image[..6].copy_from_slice(&[0x01, 0x20, 0x00, 0x07, 0x00, 0x68]);
        let checksum = Crc::<u32>::new(&CRC_32_MPEG_2).checksum(&image[..252]);
        put(image, 252, checksum);
    });
}

#[test]
fn the_first_two_vectors_must_be_usable() {
    assert_refused("pico", "0x20042004, outside RAM", |image| put(image, VECTORS, 0x2004_2004));
    assert_refused("pico", "not in the image", |image| put(image, VECTORS + 4, 0x101));
    assert_refused("pico", "Thumb bit", |image| image[VECTORS + 4] &= !1);
    assert_refused("pico", "0xffffffff", |image| image.truncate(VECTORS));
}

#[test]
fn direct_boot_needs_both_magic_words() {
    assert_eq!(run_changed("esp32c6", |_| {}).serial, b"done");
    assert_refused("esp32c6", "starts with 0xaedb041d 0x00000000", |image| put(image, 4, 0));
    assert_refused("esp32c6", "invalid header", Vec::clear);
}

#[test]
fn an_image_larger_than_flash_is_refused() {
    assert_refused("pico", "flash holds 2,097,152 bytes", |image| image.resize(3 << 20, 0));
}

/// The format that esptool writes, with one segment that starts with its entry point.
fn ram_image(address: u32, entry: u32, code: &[u8]) -> Vec<u8> {
    let mut image = vec![0; 32];
    image[..4].copy_from_slice(&[0xe9, 1, 2, 0x20]);
    for (offset, word) in [(4, entry), (8, 0xee), (12, 13), (24, address)] {
        put(&mut image, offset, word);
    }
    put(&mut image, 28, code.len() as u32);
    image.extend(code);
    image.resize(image.len() | 15, 0);
    image.push(code.iter().fold(0xef, |sum, byte| sum ^ byte));
    image
}

#[test]
fn the_rom_loads_an_image_into_ram() {
    let program = super::bench::linked_for_ram("waits.c");
    let mut code = program.image().unwrap();
    code.bytes.resize(code.bytes.len().next_multiple_of(4), 0);
    let good = ram_image(code.origin as u32, program.entry as u32, &code.bytes);
    let outcome = run_changed("esp32c6", |image| image.clone_from(&good));
    assert_eq!((outcome.end, &*outcome.serial), (End::Finished, &b"done"[..]));

    let refused = |words, change: &dyn Fn(&mut Vec<u8>)| {
        assert_refused("esp32c6", words, |image| {
            image.clone_from(&good);
            change(image);
        });
    };
    refused("checksum", &|image| image[40] ^= 1);
    refused("chip id is 5", &|image| image[12] = 5);
    refused("ends before", &|image| image.truncate(100));
    refused("not within the free RAM", &|image| put(image, 24, 0x4087_e000));
    // lui a0, 0x42000; lw a0, 0(a0)
    let reads_flash = [0x37, 0x05, 0x00, 0x42, 0x03, 0x25, 0x05, 0x00];
    refused("unmapped", &|image| *image = ram_image(C6_RAM, C6_RAM, &reads_flash));
}

#[test]
fn damaged_code_ends_the_same_way_every_time_and_never_the_emulator() {
    for board in BOARDS {
        for seed in 0..60 {
            let damage = |image: &mut Vec<u8>| {
                let mut random = rand_pcg::Pcg32::seed_from_u64(seed);
                for _ in 0..=seed {
                    let at = 0x140 + random.next_u32() as usize % (image.len() - 0x140);
                    image[at] = random.next_u32() as u8;
                }
            };
            assert_eq!(run_changed(board, damage), run_changed(board, damage), "{board} {seed}");
        }
    }
}

#[test]
fn the_entry_point_may_not_return() {
    let bx_lr = |image: &mut Vec<u8>| {
        put(image, VECTORS + 4, 0x1000_0109);
        put(image, VECTORS + 8, 0x4770);
    };
    let ret = |image: &mut Vec<u8>| put(image, 8, 0x8082);
    for outcome in [run_changed("pico", bx_lr), run_changed("esp32c6", ret)] {
        assert!(fault_of(outcome).message.contains("returned from its entry point"));
    }
}

#[test]
fn a_stack_that_starts_outside_ram_is_refused_when_it_is_used() {
    // lui sp, 0x40900; nop; addi sp, sp, -16
    assert_refused("esp32c6", "stack starts at 0x40900000, outside RAM", |image| {
        put(image, 8, 0x4090_0137);
        put(image, 12, 0x1141_0001);
    });
}
