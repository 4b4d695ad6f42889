//! `bytelab watch` through pipes, and `bytelab` alone.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use assert_cmd::assert::OutputAssertExt;
use wait_timeout::ChildExt;

use crate::support::desk::Desk;
use crate::support::terminal::PATIENCE;
use crate::support::text::{assert_has, flat};

#[test]
fn a_script_can_type_the_keys() {
    let desk = Desk::new();
    let mut command = assert_cmd::Command::from_std(desk.command(&desk.root, &["watch"]));
    let ended = command.write_stdin("h\nthrid\nthird\r\nl\nq").timeout(PATIENCE).assert().success();
    let printed = &ended.get_output().stdout;
    assert!(!printed.contains(&0x1b));
    assert_has(
        &flat(printed),
        &["first/README.md", "Hint 1 of 3", "Did you mean `third`?", "> to do third"],
    );
}

#[test]
fn it_keeps_watching_without_input_and_ends_when_nobody_reads() {
    let desk = Desk::new();
    let mut command = desk.command(&desk.root, &["watch"]);
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Not started")));
    desk.solve("first");
    assert!(lines.any(|line| line.starts_with("Passed!")));

    // A loop that spun on the end of its input would never be found asleep so often.
    let is_asleep = |_: &u32| {
        std::thread::sleep(std::time::Duration::from_millis(7));
        std::fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap().contains(") S ")
    };
    assert_eq!((0..5000).filter(is_asleep).take(20).count(), 20);
    drop(lines);
    assert!(child.wait_timeout(PATIENCE).unwrap().is_some());
}

#[test]
fn outside_a_workspace_the_bare_command_helps_and_watch_says_what_to_do() {
    let desk = Desk::new();
    let help = desk.command(desk.home.path(), &[]).assert().success();
    assert_has(&flat(&help.get_output().stdout), &["Usage: bytelab"]);
    let refusal = desk.command(desk.home.path(), &["watch"]).assert().code(2);
    assert_has(&flat(&refusal.get_output().stderr), &["bytelab init DIR"]);
}
