//! The junk byte that the Pico's receiver reads while it has no pin.

use std::fs;

use bytelab::files::write_whole;

use super::printed;
use crate::support::desk::Desk;
use crate::support::firmware::{Sketch, board};
use crate::support::repository;
use crate::support::text::{flat, replace};

const EAGER_DRIVER: &str = include_str!("programs/eager_serial.c");
const NEXT_WORD: &str = "while (!serial_has_byte()) {} serial_write_hex(REG(UART0_DR));";
const UNPLUG: &str = "REG(GPIO1_CTRL) = FUNCSEL_SIO; REG(GPIO1_CTRL) = FUNCSEL_UART;";

fn program(body: &str) -> Sketch {
    let source = format!("#include \"board.h\"\n#include \"registers.h\"\nint main() {{ {body} }}");
    Sketch::new(board("pico")).file("main.c", &source)
}

fn prints(sketch: Sketch) -> String {
    printed(&sketch.build().run(b"ab"))
}

#[test]
fn a_receiver_that_is_enabled_first_reads_a_zero_before_the_input() {
    let echo = program("for (int i = 0; i < 3; i++) serial_write_byte(serial_read_byte());");
    assert_eq!(prints(echo.file("serial.c", EAGER_DRIVER)), "\0ab");
}

#[test]
fn the_driver_starts_with_a_clean_queue_and_a_pull_up() {
    let pad = "serial_write_hex(REG(PADS_GPIO1) & 0xC);";
    assert_eq!(prints(program(&[NEXT_WORD, pad].concat())), "0000006100000008");
}

#[test]
fn a_break_carries_error_flags_and_the_driver_drops_it() {
    assert_eq!(prints(program(&[UNPLUG, NEXT_WORD].concat())), "00000500");
    assert_eq!(prints(program(&[UNPLUG, "serial_write_byte(serial_read_byte());"].concat())), "a");
}

#[test]
fn a_student_answers_for_the_junk_byte_only_if_the_driver_is_theirs() {
    let desk = Desk::new();
    let (exercise, boards) = (desk.source("first"), desk.course.join("boards"));
    for folder in ["common", "pico", "esp32c6"] {
        for file in fs::read_dir(repository().join("boards").join(folder)).unwrap().flatten() {
            let copy = boards.join(folder).join(file.file_name());
            write_whole(&copy, &fs::read(file.path()).unwrap()).unwrap();
        }
    }
    // The program now minds what its first byte is.
    let strict = "if (serial_read_byte() == 0) __builtin_trap();\n  for (;;) {";
    replace(&exercise.join("starter/main.c"), "for (;;) {", strict);
    desk.run(&["course", "cases", "first"]).success();
    desk.solve("first");
    let check = ["check", "first", "--board", "pico"];

    fs::write(boards.join("pico/serial.c"), EAGER_DRIVER).unwrap();
    desk.run(&check).success();

    let spec = exercise.join("exercise.yaml");
    replace(&spec, "editable: [", "editable: [serial.c, ");
    replace(&spec, "sources: [main.c, ", "sources: [serial.c, main.c, ");
    for folder in ["starter", "solution"] {
        let mended = repository().join("boards/pico/serial.c");
        fs::copy(mended, exercise.join(folder).join("serial.c")).unwrap();
    }
    desk.save("first", "serial.c", EAGER_DRIVER);
    let said = flat(&desk.run(&check).code(1).get_output().stdout);
    assert!(said.contains("trap instruction"), "{said}");
}
