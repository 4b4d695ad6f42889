#![no_std]

#[linkage = "weak"]
#[unsafe(no_mangle)]
pub extern "C" fn on_finish() {}
