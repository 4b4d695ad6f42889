//! `bytelab watch` at a terminal.

use std::fs;

use crate::support::desk::{Desk, template};
use crate::support::terminal::Terminal;
use crate::support::text::{assert_has, read};

const DOWN: &str = "\x1b[B";

fn watch(desk: &Desk, args: &[&str]) -> Terminal {
    Terminal::start(desk.command(&desk.root, args), 90, 50)
}

/// C whose macros take a compiler minutes to expand.
fn slow_to_compile() -> String {
    let macros = (1..40).map(|level| format!("#define M{level} M{0} M{0}\n", level - 1));
    format!("#define M0\n{}M39\n", macros.collect::<String>())
}

#[test]
fn a_new_student_gets_through_an_exercise() {
    let desk = Desk::new();
    let mut terminal = watch(&desk, &[]);
    terminal.shows(&["0/3 passed", "Task: 01-one/first/README.md", "Not started", "h:hint"]);
    assert_has(&terminal.output(), &["/my%20w%C3%B6rk/01-one/first/README.md\x1b\\"]);
    terminal.press("t");
    terminal.shows(&["look-up table takes a large part"]);
    terminal.press("qs");
    terminal.shows(&["Pass first"]);
    terminal.press("h");
    terminal.shows(&["Hint 1 of 3 llvm-nm prints"]);

    desk.answer("first");
    assert!(!terminal.shows(&["Not there yet"]).contains("Hint"), "that check passes now");
    terminal.press("h");
    terminal.shows(&["Hint 1 of 3 A number's bits"]);
    desk.solve("first");
    terminal.shows(&["1/3 passed", "first/README.md", "Passed! Press n"]);
    terminal.press("s");
    terminal.shows(&["==> bits.c <=="]);
    terminal.press("n");
    terminal.shows(&["second/README.md", "Not started"]);
    terminal.press("q");
    assert!(terminal.end().success());
    assert_has(&read(&desk.root.join(".bytelab/workspace.json")), &["clang"]);
}

#[test]
fn the_student_skips_ahead_goes_back_and_is_found_there_again() {
    let desk = Desk::new();
    desk.solve("first");
    let mut terminal = watch(&desk, &["watch"]);
    terminal.shows(&["1/3 passed", "second/README.md"]);
    terminal.press("p");
    terminal.shows(&["first/README.md", "Passed!"]);
    terminal.press("l");
    terminal.shows(&["> passed first", "to do third"]);
    terminal.press(&format!("{DOWN}{DOWN}{DOWN}\r"));
    terminal.shows(&["third/README.md", "h:hint"]);
    terminal.press("q");
    terminal.end();

    assert_has(&desk.says(&["list"]), &["> to do third"]);
    let mut terminal = watch(&desk, &["watch"]);
    terminal.shows(&["third/README.md"]);
    desk.answer("second");
    terminal.shows(&["second/README.md", "Not there yet"]);
}

#[test]
fn every_way_of_saving_is_noticed() {
    let desk = Desk::new();
    desk.solve("first");
    let (file, aside) = (desk.folder("first").join("answers.yaml"), desk.root.join("aside"));
    let mut terminal = watch(&desk, &["watch", "first"]);
    terminal.shows(&["Passed!"]);

    // In place, with the size and the time that it had.
    let (right, time) = (read(&file), file.metadata().unwrap().modified().unwrap());
    fs::write(&file, right.replace(char::is_numeric, "1")).unwrap();
    fs::File::options().write(true).open(&file).unwrap().set_modified(time).unwrap();
    terminal.shows(&["Not there yet"]);

    fs::write(&aside, right.replace('\n', "\r\n")).unwrap();
    fs::rename(&aside, &file).unwrap();
    terminal.shows(&["Passed!"]);

    fs::rename(&file, &aside).unwrap();
    terminal.shows(&["answers.yaml is missing"]);
    fs::write(&file, right).unwrap();
    terminal.shows(&["Passed!"]);

    fs::remove_dir_all(desk.folder("first")).unwrap();
    terminal.shows(&["Its folder is missing"]);
    terminal.press("xy");
    terminal.shows(&["Restored README.md", "FAIL"]);
    desk.solve("first");
    terminal.shows(&["Passed!"]);
}

#[test]
fn a_slow_build_holds_up_neither_keys_nor_the_next_save() {
    let desk = Desk::new();
    desk.save("first", "bits.c", &slow_to_compile());
    desk.answer("first");
    desk.answer("third");
    let mut terminal = watch(&desk, &["watch"]);
    terminal.shows(&["0/3 passed, 2 to check", "first/README.md", "Checking..."]);
    terminal.press("l");
    terminal.shows(&["> ... first", "Checking..."]);
    terminal.press("qh");
    terminal.shows(&["The hint follows"]);
    desk.save("first", "bits.c", &template("wrong/deleted-feature/bits.c"));
    terminal.shows(&["Hints for: it counts the bits"]);
    terminal.press("q");
    assert!(terminal.end().success());
}

#[test]
fn the_firmware_runs_and_ctrl_c_comes_back() {
    let desk = Desk::new();
    let mut terminal = watch(&desk, &["watch"]);
    terminal.shows(&["Not started"]);
    terminal.press("r");
    terminal.shows(&["$ bytelab run first --board pico"]);
    terminal.press("4294967295\r");
    terminal.shows(&["4294967295 32"]);
    terminal.press("\x03");
    terminal.shows(&["Press any key"]);
    terminal.press(" l");
    terminal.shows(&["> to do first"]);
}

#[test]
fn the_terminal_is_put_back_however_it_ends() {
    let desk = Desk::new();
    let endings: [&dyn Fn(&mut Terminal); 6] = [
        &|terminal| terminal.press("q"),
        &|terminal| terminal.press("\x03"),
        &|terminal| terminal.press("\x04"),
        &|terminal| terminal.signal(libc::SIGTERM),
        &|terminal| terminal.signal(libc::SIGINT),
        &|terminal| terminal.signal(libc::SIGHUP),
    ];
    for ending in endings {
        let mut terminal = watch(&desk, &["watch"]);
        terminal.shows(&["q:quit"]);
        assert!(!terminal.is_cooked());
        ending(&mut terminal);
        assert!(terminal.end().success() && terminal.is_cooked());
        assert_has(&terminal.output(), &["\x1b[?25h\x1b[?1049l"]);
    }
    let mut terminal = watch(&desk, &["watch"]);
    terminal.shows(&["q:quit"]);
    terminal.hang_up();
    assert!(matches!(terminal.end().code(), Some(0 | 2)));
}

#[test]
fn a_small_terminal_without_colour_shows_everything_by_scrolling() {
    let desk = Desk::new();
    let mut command = desk.command(&desk.folder("third"), &[]);
    command.env("NO_COLOR", "1");
    let mut terminal = Terminal::start(command, 32, 16);
    terminal.shows(&["Task: README.md", "third", "Not started", "more below", "q:quit"]);
    let rows = |line: &str| line.trim_end().chars().count().div_ceil(32).max(1);
    assert_eq!(terminal.screen().lines().map(rows).sum::<usize>(), 16, "{}", terminal.screen());
    terminal.press("\x1b[F");
    terminal.shows(&["more above", "q:quit"]);
    terminal.resize(100, 60);
    assert!(!terminal.shows(&["Not yet: your answer", "Not yet: it uses"]).contains("-- more"));
    let output = terminal.output();
    assert!(!output.contains("\x1b[0m") && !output.contains("\x1b]8"), "{output:?}");
    terminal.resize(1, 1);
    terminal.press("lqq");
    assert!(terminal.end().success());
}
