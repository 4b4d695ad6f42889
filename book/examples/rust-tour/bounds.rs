#![no_std]

mod board;

// ANCHOR: all
pub static mut VOLUME: u32 = 11;

unsafe extern "C" {
    static _sdata: u8;
    static _edata: u8;
    static _sidata: u8;
    static mut _sheap: u8;
}

#[unsafe(no_mangle)]
pub extern "C" fn main() -> i32 {
    let length = (&raw const _edata).addr() - (&raw const _sdata).addr();
    show(c"address of _sdata ", (&raw const _sdata).addr() as u32);
    show(c"value of _sdata   ", unsafe { _sdata }.into());
    show(c"length of .data   ", length as u32);

    // Borrow some free RAM: fill it, then fetch .data's first values.
    let spare = &raw mut _sheap;
    unsafe {
        VOLUME = 99;
        spare.write_bytes(0xff, length);
        show(c"after filling     ", spare.cast::<u32>().read());
        spare.copy_from_nonoverlapping(&raw const _sidata, length);
        show(c"after copying     ", spare.cast::<u32>().read());
    }
    0
}
// ANCHOR_END: all

fn show(label: &core::ffi::CStr, value: u32) {
    board::write(label);
    board::serial_write_hex(value);
    board::serial_write_byte(b'\n');
}
