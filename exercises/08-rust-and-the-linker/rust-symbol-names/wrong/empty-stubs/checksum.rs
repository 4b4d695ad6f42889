#![no_std]

#[unsafe(no_mangle)]
static ck2_max_frame: usize = 20;

#[unsafe(no_mangle)]
extern "C" fn ck2_crc8() -> u8 {
    0
}

#[unsafe(no_mangle)]
extern "C" fn ck2_crc16() -> u16 {
    0
}

#[unsafe(no_mangle)]
extern "C" fn ck2_adler() {}
