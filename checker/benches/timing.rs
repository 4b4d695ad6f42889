//! Timing a process, and printing a row of the table.

use std::fmt;
use std::process::{Command, Stdio};
use std::time::Instant;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Seconds(pub f64);

/// What a process and its children used.
pub struct Usage {
    pub wall: Seconds,
    pub cpu: Seconds,
}

/// Runs a command that must succeed.
pub fn run(mut command: Command) -> Usage {
    let (start, cpu_before) = (Instant::now(), children_cpu());
    let output = command.stdin(Stdio::null()).output().unwrap();
    let wall = Seconds(start.elapsed().as_secs_f64());
    let said = [output.stdout, output.stderr].concat();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&said));
    Usage { wall, cpu: Seconds(children_cpu() - cpu_before) }
}

/// The median wall-clock time of some runs.
pub fn median(runs: usize, mut once: impl FnMut(usize) -> Seconds) -> Seconds {
    let mut times: Vec<f64> = (0..runs).map(|run| once(run).0).collect();
    times.sort_by(f64::total_cmp);
    Seconds(times[runs / 2])
}

pub fn timed(job: impl FnOnce()) -> Seconds {
    let start = Instant::now();
    job();
    Seconds(start.elapsed().as_secs_f64())
}

/// A row that compares bytelab with a peer.
pub fn faster(work: &str, ours: Seconds, peer: &str, theirs: Seconds) {
    println!("| {work} | {ours} | {peer}: {theirs} | {:.1} times as fast |", theirs.0 / ours.0);
}

/// A row that compares a job with one that is `scale` times smaller.
pub fn scaling(work: &str, large: Seconds, scale: usize, small: Seconds) {
    println!(
        "| {work} | {large} | 1/{scale} of the input: {small} | {:.1} times the time |",
        large.0 / small.0
    );
}

fn children_cpu() -> f64 {
    // SAFETY: all zeros is a valid `rusage`, and the call only fills it in.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &raw mut usage);
        usage
    };
    [usage.ru_utime, usage.ru_stime]
        .iter()
        .map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6)
        .sum()
}

impl fmt::Display for Seconds {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            ..0.01 => write!(out, "{:.1} ms", self.0 * 1000.0),
            ..1.0 => write!(out, "{:.0} ms", self.0 * 1000.0),
            _ => write!(out, "{:.1} s", self.0),
        }
    }
}
