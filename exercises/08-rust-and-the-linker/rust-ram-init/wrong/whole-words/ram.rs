//! Puts RAM into the state that the rest of the program takes for granted.
#![no_std]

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
    unsafe { start.copy_from_nonoverlapping(stored, length(start, end).next_multiple_of(4)) }
}

/// # Safety
/// Nothing may be using a static, or running from RAM, during the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ram_init() {
    unsafe {
        load(&raw mut _sdata, &raw const _edata, &raw const _sidata);
        load(&raw mut _sramcode, &raw const _eramcode, &raw const _siramcode);
        (&raw mut _sbss).write_bytes(0, length(&raw const _sbss, &raw const _ebss));
    }
}
