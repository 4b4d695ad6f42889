//! `bytelab run --gdb`, with the real GDB.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, ChildStderr, Stdio};
use std::time::Duration;

use assert_cmd::Command;

use super::bench::{BOARDS, Bench, spawn_run};

struct Server {
    child: Child,
    stderr: BufReader<ChildStderr>,
    address: String,
    elf: PathBuf,
}

impl Server {
    fn start(bench: &Bench, input: &str) -> Self {
        let elf = bench.elf.clone();
        let mut child = spawn_run(&elf, &["--gdb", "0"], Stdio::piped());
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let mut stderr = BufReader::new(child.stderr.take().unwrap());
        let command = (&mut stderr).lines().nth(1).unwrap().unwrap();
        let address = command.rsplit(' ').next().unwrap().trim_end_matches('\'').to_string();
        assert!(address.starts_with("127.0.0.1:"), "{command}");
        Self { child, stderr, address, elf }
    }

    fn gdb(&self, commands: &[&str]) -> String {
        let mut gdb = Command::new("gdb-multiarch");
        gdb.args(["-nx", "-batch", "-ex", &format!("target remote {}", self.address)]);
        gdb.args(commands.iter().flat_map(|command| ["-ex", command])).arg(&self.elf);
        let output =
            gdb.timeout(Duration::from_secs(120)).output().expect("gdb-multiarch is installed");
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into()
    }

    /// The exit status, and all that was printed.
    fn finish(mut self) -> (Option<i32>, String) {
        let mut printed = String::new();
        self.stderr.read_to_string(&mut printed).unwrap();
        self.child.stdout.take().unwrap().read_to_string(&mut printed).unwrap();
        (self.child.wait().unwrap().code(), printed)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[test]
fn gdb_breaks_steps_and_changes_registers_and_memory() {
    for board in BOARDS {
        let server = Server::start(Bench::of(board, "faults.c"), "load-dirt\n");
        let argument = if board == "pico" { "$r0" } else { "$a0" };
        let said = server.gdb(&[
            "break *load",
            "continue",
            "backtrace",
            &format!("print/x *(unsigned *){argument}"),
            &format!("set {argument} = (int)&words"),
            "set var words[0] = 4242",
            "stepi",
            "info symbol $pc",
            "continue",
        ]);
        assert_has(
            &said,
            &["Breakpoint 1, ", " in main ()", "= 0xa5a5a5a5", "load + 2 in", "exited normally"],
        );
        let (status, printed) = server.finish();
        assert_eq!(status, Some(0));
        assert_has(&printed, &["4242\ndone"]);
    }
}

#[test]
fn gdb_stops_at_a_fault() {
    for board in BOARDS {
        let server = Server::start(Bench::of(board, "faults.c"), "store-null\n");
        let said = server.gdb(&["continue", "backtrace", "continue"]);
        assert_has(
            &said,
            &["received signal SIGSEGV", "#0 ", "store (", " in main ()", "terminated with signal"],
        );
        let (status, printed) = server.finish();
        assert_eq!(status, Some(1));
        assert_has(&printed, &["through a null pointer"]);
    }
}

#[test]
fn the_firmware_runs_on_when_gdb_detaches() {
    let server = Server::start(Bench::of("pico", "waits.c"), "blink\n");
    let said = server.gdb(&["break led_set", "continue", "continue", "next", "detach"]);
    assert_eq!(said.matches("Breakpoint 1, ").count(), 2, "{said}");
    let (status, printed) = server.finish();
    assert_eq!((status, printed.matches("LED o").count()), (Some(0), 6), "{printed}");
}

#[test]
fn ctrl_c_stops_a_running_firmware() {
    let server = Server::start(Bench::of("esp32c6", "waits.c"), "run-away\n");
    let mut connection = TcpStream::connect(&server.address).unwrap();
    // The packet for `continue`, and the byte that GDB sends for Ctrl-C.
    connection.write_all(b"+$c#63\x03").unwrap();
    let mut reply = Vec::new();
    BufReader::new(&connection).read_until(b'#', &mut reply).unwrap();
    assert_has(&String::from_utf8_lossy(&reply), &["$S02"]);
    drop(connection);
    assert_eq!(server.finish().0, Some(0));
}
