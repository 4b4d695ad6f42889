//! Showing how far each installation is: bars on a terminal, a few lines in a log.

use std::io::Write;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};

const LOG_EVERY: Duration = Duration::from_secs(15);

/// The set-up's messages, all on stderr.
#[derive(Default)]
pub struct Progress {
    bars: MultiProgress,
}

impl Progress {
    /// Prints a line above the bars. Nobody reading is no reason to stop installing.
    pub fn say(&self, line: &str) {
        let _ =
            self.bars.suspend(|| writeln!(anstream::stderr(), "{}", crate::text::printable(line)));
    }

    /// Runs `work` with a bar of its own.
    pub fn track<T>(&self, title: &str, work: impl FnOnce(&ProgressBar) -> T) -> T {
        let style =
            ProgressStyle::with_template("  {prefix:32} {bar:24} {percent:>3}% {elapsed} {msg}");
        let bar = ProgressBar::no_length().with_prefix(title.to_owned());
        let bar = self.bars.add(bar.with_style(style.expect("the template is constant")));
        bar.enable_steady_tick(Duration::from_millis(500));
        let (running, finished) = mpsc::channel::<()>();
        let result = thread::scope(|scope| {
            let bar = &bar;
            scope.spawn(move || {
                while finished.recv_timeout(LOG_EVERY) == Err(RecvTimeoutError::Timeout) {
                    if self.bars.is_hidden() {
                        self.say(&format!("  {title}: {}", state(bar)));
                    }
                }
            });
            let result = work(bar);
            drop(running);
            result
        });
        bar.finish_and_clear();
        result
    }
}

fn state(bar: &ProgressBar) -> String {
    match bar.length() {
        Some(length) => format!("{}%", (bar.position() * 100 / length.max(1)).min(99)),
        None if bar.message().is_empty() => "working".into(),
        None => bar.message(),
    }
}
