//! `bytelab run` beside rp2040-emu, on the same image for the Pico.

use std::fs;
use std::path::Path;

use bytelab::emulator::{self, Job, Scenario};
use bytelab::files::Blob;
use rp2040_emu::{Config, EmulatorBuilder};

use crate::bytelab;
use crate::timing::{Seconds, faster, median, run, timed};

const PROGRAMS: [(&str, &str); 2] = [
    (
        "A three-second blink",
        "for (int i = 0; i < 6; i++) { led_set(i % 2 == 0); timer_sleep_ms(500); }",
    ),
    (
        "A compute-bound program",
        "static uint8_t data[4096]; uint32_t crc = timer_micros() >> 31;
         for (int i = 0; i < 4096; i++) data[i] = i * 7;
         for (int round = 0; round < 120; round++) for (int i = 0; i < 4096; i++) {
             crc ^= data[i];
             for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (0xedb88320 & -(crc & 1));
         }
         serial_write_hex(crc);",
    ),
];
/// How many cycles rp2040-emu runs between looks at its peripherals. The fastest counts.
const QUANTA: [u32; 3] = [64, 1024, 16384];

pub fn measure(folder: &Path) {
    run(bytelab(folder, &["--course", "course", "course", "new", "01-bench/bits"]));
    run(bytelab(folder, &["--course", "course", "init", "work"]));
    let exercise = folder.join("work/01-bench/bits");
    for (work, body) in PROGRAMS {
        let main = format!(
            "#include \"board.h\"\nint main(void) {{ {body} serial_write_byte('!'); return 0; }}\n"
        );
        fs::write(folder.join("course/exercises/01-bench/bits/starter/main.c"), main).unwrap();
        run(bytelab(folder, &["--course", "course", "build", "bits", "--board", "pico"]));
        let image = exercise.join("build/pico/yours/firmware.bin");
        let ours = median(9, |_| {
            run(bytelab(folder, &["run", image.to_str().unwrap(), "--board", "pico"])).wall
        });
        let theirs =
            QUANTA.map(|quantum| median(3, |_| peer(&fs::read(&image).unwrap(), quantum)).0);
        let theirs = Seconds(theirs.into_iter().fold(f64::MAX, f64::min));
        faster(
            &format!("{work}, in one process"),
            median(9, |_| in_process(&fs::read(&image).unwrap())),
            "rp2040-emu",
            theirs,
        );
        faster(&format!("{work}, by `bytelab run`"), ours, "rp2040-emu", theirs);
    }
    let start = median(21, |_| run(bytelab(folder, &["--version"])).wall);
    println!("| Starting the program, as `bytelab --version` | {start} | | |");
}

fn in_process(image: &[u8]) -> Seconds {
    let board = crate::COURSE.board("pico").unwrap();
    let scenario =
        Scenario { stack_floor: Some(board.memory.ram.origin + 8192), ..Scenario::default() };
    let job = Job {
        chip: board.chip,
        memory: board.memory,
        image: Blob::new(image),
        scenarios: vec![scenario],
    };
    timed(|| assert!(emulator::run(&job).unwrap()[0].serial.ends_with(b"!")))
}

fn peer(image: &[u8], quantum: u32) -> Seconds {
    timed(|| {
        let builder = EmulatorBuilder::new(Config::default()).step_quantum(quantum);
        let mut emulator = builder.flash(image.to_vec()).build().unwrap();
        emulator.direct_boot_from_flash(0x100);
        while !emulator.drain_uart0_tx_log().contains(&b'!') {
            emulator.run(100_000).unwrap();
            assert!(!emulator.core(0).is_in_hardfault());
        }
    })
}
