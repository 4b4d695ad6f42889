//! `bytelab example`.

use predicates::str::contains;
use tempfile::TempDir;

use super::Checkout;
use crate::support::bytelab;

#[test]
fn the_installed_program_has_the_examples_and_overwrites_nothing() {
    let home = TempDir::new().unwrap();
    let example = |args: &[&str]| bytelab().current_dir(&home).arg("example").args(args).assert();
    example(&[]).success().stdout(contains("A first firmware"));
    example(&["helo"]).code(2).stderr(contains("Did you mean `hello`?"));

    example(&["hello", "--board", "esp32c6"]).success();
    for name in ["Hello.swift", "swift.flags", "board/watchdog.o", "libgcc.a"] {
        assert!(home.path().join("hello").join(name).is_file(), "{name}");
    }
    example(&["hello"]).code(2).stderr(contains("has files in it already"));
    assert!(!home.path().join("hello/atomics.c").exists());
}

#[test]
fn an_example_can_replace_and_leave_out_board_files() {
    let checkout = Checkout::new();
    let yaml = "title: Demo\nboards: [pico]\nwithout: [heap.c]";
    checkout.write("book/examples/demo/example.yaml", yaml);
    checkout.write("book/examples/demo/pico/led.c", "// ANCHOR: a\nint led;\n// ANCHOR_END: a\n");
    let example = |board| {
        let args = ["--course", ".", "example", "demo", "out", "--board", board];
        bytelab().current_dir(checkout.root()).args(args).assert()
    };
    example("esp32c6").code(2).stderr(contains("only for --board pico"));
    example("pico").success();
    assert_eq!(checkout.read("out/led.c"), "int led;\n");
    assert!(checkout.path("out/board/startup.o").exists());
    for name in ["heap.c", "board/heap.o", "board/led.o", "example.yaml"] {
        assert!(!checkout.path("out").join(name).exists(), "{name}");
    }
}
