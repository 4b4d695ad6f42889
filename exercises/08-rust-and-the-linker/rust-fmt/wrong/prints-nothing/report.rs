#![no_std]

#[unsafe(no_mangle)]
pub extern "C" fn report(_rail: u32, _millivolts: u16) -> bool {
    false
}
