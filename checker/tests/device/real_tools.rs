//! The commands that `flash` gives, against the real tools' own help. No tool gets near a board.

use std::process::Command;

use super::bench::Bench;
use crate::support::text::{assert_has, flat};

fn said(tool: &str, args: &[&str]) -> String {
    let output = Command::new(tool).args(args).output();
    let output =
        output.unwrap_or_else(|error| panic!("{tool}: {error}; `cargo make test` installs it"));
    flat(&[output.stdout, output.stderr].concat())
}

/// The words of a command line, after the tool's name.
fn words(command: &str) -> Vec<&str> {
    command.split(' ').skip(1).collect()
}

#[test]
fn picotool_knows_each_option() {
    let bench = Bench::new();
    bench.tool_says("picotool", "type: RP2040\n");
    bench.run(&["flash", "--board", "pico", "--tool", "picotool"]).success();
    let commands = bench.commands();
    assert_eq!(commands.len(), 2);
    for command in commands {
        let words = words(&command);
        let options: Vec<&str> =
            words.iter().copied().filter(|word| word.starts_with('-')).collect();
        assert_has(&said("picotool", &["help", words[0]]), &options);
    }
    let image = bench.tools.join("flash");
    assert_has(&said("picotool", &["info", image.to_str().unwrap(), "-t", "uf2"]), &["rp2040"]);
}

#[test]
fn esptool_accepts_the_command_up_to_opening_the_port() {
    let bench = Bench::new();
    let (port, image) = (bench.tools.join("absent"), bench.tools.join("flash"));
    let version =
        Command::new("esptool").arg("version").output().expect("`cargo make test` installs it");
    bench.tool_says("esptool", &String::from_utf8_lossy(&version.stdout));
    let port = port.to_str().unwrap();
    bench.run(&["flash", "--board", "esp32c6", "--tool", "esptool", "--port", port]).success();
    let command = bench.commands().pop().unwrap();
    let mut words = words(&command);
    assert_has(&said("esptool", &["--help"]), &["--chip", "--port", words[4]]);

    *words.last_mut().unwrap() = image.to_str().unwrap();
    assert_has(&said("esptool", &words), &["Could not open"]);
}
