//! `bytelab book record`.

use predicates::prelude::*;
use predicates::str::contains;

use super::Checkout;
use crate::support::{bytelab, repository};

#[test]
fn every_command_in_the_book_still_prints_what_the_book_shows() {
    let mut check = bytelab();
    check.current_dir(repository()).args(["book", "record", "--check"]);
    check.assert().success().stdout(contains("hello: "));
}

#[test]
fn boards_get_tabs_only_where_they_differ() {
    let checkout = Checkout::new();
    let yaml = "vars: { empty: { pico: '', esp32c6: full } }
steps:
  same: { run: echo one }
  differs: { run: 'echo {triple} {empty} {not_ours}' }
  lone: { run: { pico: echo only } }";
    checkout.record(yaml).success();
    assert!(!checkout.part("demo", "same").contains("data-board"));
    let differs = checkout.part("demo", "differs");
    assert!(differs.contains("\necho armv6m-none-none-eabi {not_ours}\n"), "{differs}");
    assert!(differs.contains("\nriscv32-none-none-eabi full {not_ours}\n"));
    let lone = checkout.part("demo", "lone");
    assert!(lone.contains("data-board=\"pico\"") && !lone.contains("esp32c6"));
}

#[test]
fn steps_share_one_shell_and_show_nothing_of_the_machine() {
    let checkout = Checkout::new();
    let yaml = r#"boards: []
steps:
  enter:
    run: |
      mkdir inner && cd inner
      word=kept
      (exit 7)
    fails: true
  look:
    run: |
      echo $? $word "$PWD" \
        'built (0.25s)'
      seq 100000 | head -5
    lines: 2"#;
    checkout.record(yaml).success();
    let look = checkout.part("demo", "look");
    assert!(look.contains("\n7 kept ~/demo/inner built\n"), "{look}");
    assert!(look.contains("\n1\n2\n[... 3 more lines]\n"), "{look}");
}

#[test]
fn a_compiler_is_in_the_same_place_wherever_it_was_installed() {
    let checkout = Checkout::new();
    checkout.record("steps: {a: {run: '{gnu}-gcc -print-libgcc-file-name'}}").success();
    let shown = checkout.part("demo", "a");
    assert!(shown.contains("\n$TOOLCHAIN/lib/gcc/arm-none-eabi/"), "{shown}");
}

#[test]
fn a_run_that_goes_wrong_says_why_and_records_nothing() {
    let checkout = Checkout::new();
    for (yaml, why) in [
        ("steps: {a: {run: 'false | cat'}}", "ended with status 1"),
        ("steps: {a: {run: 'true', fails: true}}", "should fail, but it succeeded"),
        ("steps: {a: {run: no-such-tool, fails: true}}", "command not found"),
        ("steps: {a: {run: exit}}", "ended the shell"),
        ("steps: {a: {run: 'echo /tmp/x1'}}", "a path of this machine"),
        ("figures: {a: difference 1 2}", "is less than"),
        ("figures: {a: ratio 1 0}", "is zero"),
        ("figures: {a: flash gone.elf}", "gone.elf"),
        ("figures: {a: weight x}", "is none of"),
    ] {
        checkout.record(yaml).code(1).stdout(contains(why).and(contains("`a`")));
        assert!(!checkout.path("book/recorded/demo.md").exists(), "{yaml}");
    }
}

#[test]
fn a_slip_in_example_yaml_is_named() {
    let checkout = Checkout::new();
    for (yaml, why) in [
        ("step: {}", "unknown field `step`"),
        ("vars: {core: {pico: arm}}", "`core` has no value for the esp32c6"),
        ("boards: [uno]", "`uno` is not a board"),
        ("without: [heep.c]", "heep.c"),
        ("steps: {a: {run: ls}}\nfigures: {a: file x}", "names two things"),
    ] {
        checkout.record(yaml).code(2).stderr(contains(why).and(contains("demo/example.yaml")));
    }
}

#[test]
fn changed_output_fails_only_under_the_recorded_compilers() {
    let checkout = Checkout::new();
    checkout.record("steps: {a: {run: expr 6 + 36}}").success();
    checkout.book(&["record", "--check"]).success().stdout(contains("as recorded"));

    let edited = checkout.read("book/recorded/demo.md").replace("\n42\n", "\n41\n");
    checkout.write("book/recorded/demo.md", &edited);
    checkout.book(&["record", "--check"]).code(1).stdout(contains("-41\n+42"));

    checkout.write("book/recorded/demo.md", edited.replace("\"swift\":\"", "\"swift\":\"0."));
    checkout.book(&["record", "--check"]).success().stdout(contains("not compared"));
}

#[test]
fn figures_and_listings_come_from_what_the_steps_made() {
    let checkout = Checkout::new();
    checkout.write("book/examples/demo/table.c", "const char table[1500] = {1};\nint zeros[10];\n");
    let yaml = r"title: Demo
steps:
  build: { run: clang @clang.flags -c table.c }
figures:
  table: size table.o table
  ram: ram table.o
  both: sum table ram
  times: ratio table ram
  share: percent ram both
listings:
  memory: { file: memory.ld, from: ^MEMORY }";
    checkout.write("book/examples/demo/example.yaml", yaml);
    checkout.book(&["record"]).success();
    let figures = ["table", "ram", "both", "times", "share"].map(|it| checkout.part("demo", it));
    assert_eq!(figures, ["1,500", "40", "1,540", "38", "3"]);
    let memory = checkout.part("demo", "memory");
    assert!(memory.contains("```ld\nMEMORY") && memory.contains("0x42000000"));
    assert!(!memory.contains("INCLUDE"));
}
