//! Puts RAM into the state that the rest of the program takes for granted.
#![no_std]

// The linker script defines these. Only their addresses mean anything. They are bytes because the
// script aligns nothing: a loop over words would run into .noinit, or fault on the Pico.
unsafe extern "C" {
    static mut _sdata: u8;
    static _edata: u8;
    static _sidata: u8;
    static mut _sramcode: u8;
    static _eramcode: u8;
    static _siramcode: u8;
    static mut _sbss: u8;
    static _ebss: u8;
}

/// Subtracts plain addresses. `offset_from` is only for two pointers into one object.
fn length(start: *const u8, end: *const u8) -> usize {
    end.addr() - start.addr()
}

unsafe fn load(start: *mut u8, end: *const u8, stored: *const u8) {
    unsafe { start.copy_from_nonoverlapping(stored, length(start, end)) }
}

/// # Safety
/// Nothing may be using a static, or running from RAM, during the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ram_init() {
    // `&raw` takes an address without making a reference. The copies become calls to memcpy and
    // memset, which are in flash and use no statics, so they already work.
    unsafe {
        load(&raw mut _sdata, &raw const _edata, &raw const _sidata);
        load(&raw mut _sramcode, &raw const _eramcode, &raw const _siramcode);
        (&raw mut _sbss).write_bytes(0, length(&raw const _sbss, &raw const _ebss));
    }
}
