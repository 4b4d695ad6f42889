#![no_std]

mod board;

// ANCHOR: all
unsafe extern "C" {
    safe fn on_second(left: u32);
    safe fn on_finish();
}

#[unsafe(export_name = "countdown_run")]
pub extern "C" fn run(seconds: u32) {
    for left in (1..=seconds).rev() {
        on_second(left);
    }
    on_finish();
}

#[unsafe(no_mangle)]
pub extern "C" fn default_finish() {
    board::write(c"done\n");
}
// ANCHOR_END: all
