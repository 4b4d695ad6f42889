//! Adding a board to the stock course, as docs/architecture.md describes it.

use std::fs;

use bytelab::files::write_all;
use predicates::str::contains;

use super::{COURSE, Desk};
use crate::support::firmware::{self, Sketch};
use crate::support::text::replace;

/// The stock course and a Pico with twice the flash.
fn with_pico4() -> Desk {
    let desk = Desk { is_own_course: true, ..Desk::stock() };
    write_all(&desk.course(), &COURSE.files).unwrap();
    let board = desk.course().join("boards/pico4");
    write_all(&board, &bytelab::files::under(&COURSE.files, "boards/pico")).unwrap();
    replace(&board.join("board.yaml"), "length: 0x200000", "length: 0x400000");
    replace(&board.join("memory.ld"), "2048K", "4096K");
    replace(&desk.course().join("course.yaml"), "[pico, esp32c6]", "[pico, esp32c6, pico4]");
    desk
}

#[test]
fn it_gets_every_exercise_that_names_no_boards() {
    let desk = with_pico4();
    for exercise in &COURSE.exercises {
        write_all(
            &desk.root().join(exercise.folder()),
            &crate::support::known_files(&COURSE, &exercise.id, "solution"),
        )
        .unwrap();
    }
    let open = COURSE.exercises.iter().filter(|exercise| exercise.spec.boards.is_empty()).count();
    let check = desk.run(&["check", "--board", "pico4"]).assert();
    check.success().stdout(contains(format!("{open} passed")));
}

#[test]
fn firmware_that_needs_its_flash_is_taken_to_be_for_it() {
    let desk = with_pico4();
    let script = fs::read_to_string(desk.course().join("boards/pico4/memory.ld")).unwrap();
    let main = "#include \"board.h\"\n\
        const char table[3 << 20] = {'!'};\nvolatile int place;\n\
        int main(void) { serial_write_byte(table[place]); }\n";
    let sketch = Sketch::new(firmware::board("pico")).file("main.c", main);
    let elf = sketch.file("memory.ld", &script).build().elf;
    desk.run(&["run"]).arg(&elf).assert().success().stdout("!");
    desk.run(&["size", "--format", "json"]).arg(&elf).assert().stdout(contains("\"pico4\""));
}
