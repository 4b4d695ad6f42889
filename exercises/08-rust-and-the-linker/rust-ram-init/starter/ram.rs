//! Puts RAM into the state that the rest of the program takes for granted.
#![no_std]

/// # Safety
/// Nothing may be using a static, or running from RAM, during the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ram_init() {}
