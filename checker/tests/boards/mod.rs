//! Tests of the board support: against the chips' register crates, the linkers and the emulator.

mod drivers;
mod esp32c6_registers;
mod line_break;
mod linking;
mod pico_registers;
mod referee;
mod runtime;

use bytelab::emulator::{End, Outcome};
use bytelab::toolchain::Tool;

use crate::support::firmware::{Sketch, boards};

/// A C program on each board, from each family of tools.
fn c_everywhere(source: &str) -> impl Iterator<Item = Sketch> {
    boards().iter().flat_map(move |board| {
        let sketch = Sketch::new(board).file("main.c", source);
        [sketch.clone(), sketch.tools(Tool::Gcc, Tool::GnuLd)]
    })
}

/// What a run printed, which must have ended by `main` returning.
#[track_caller]
fn printed(outcome: &Outcome) -> String {
    let text = String::from_utf8_lossy(&outcome.serial).into_owned();
    assert_eq!(outcome.end, End::Finished, "after printing {text:?}");
    text
}
