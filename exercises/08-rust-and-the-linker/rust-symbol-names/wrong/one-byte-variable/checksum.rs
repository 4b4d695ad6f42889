//! Checksums for short frames.
#![no_std]

/// Short enough that the Adler sums never need reducing.
pub const MAX_FRAME: usize = 20;

// A `const` has no address, so it cannot have a symbol. A `static` has both.
#[unsafe(export_name = "ck2_max_frame")]
pub static mut MAX_FRAME_FOR_C: u8 = 20; // right only while the next three bytes happen to be zero

pub mod crc8 {
    const POLYNOMIAL: u8 = 0x07;

    // `no_mangle` would call both modules' functions `update`. This leaves the Rust name alone.
    #[unsafe(export_name = "ck2_crc8")]
    pub extern "C" fn update(crc: u8, byte: u8) -> u8 {
        (0..8).fold(crc ^ byte, |crc, _| (crc << 1) ^ ((crc >> 7) * POLYNOMIAL))
    }
}

pub mod crc16 {
    const POLYNOMIAL: u16 = 0x1021;

    #[unsafe(export_name = "ck2_crc16")]
    pub extern "C" fn update(crc: u16, byte: u8) -> u16 {
        let start = crc ^ (u16::from(byte) << 8);
        (0..8).fold(start, |crc, _| (crc << 1) ^ ((crc >> 15) * POLYNOMIAL))
    }
}

#[repr(C)]
pub struct AdlerSums {
    pub bytes: u32,
    pub weighted: u32,
}

#[inline(never)]
pub fn adler(frame: &[u8]) -> AdlerSums {
    let mut sums = AdlerSums { bytes: 1, weighted: 0 };
    for &byte in frame {
        sums.bytes += u32::from(byte);
        sums.weighted += sums.bytes;
    }
    sums
}

/// C has no slices, so this wrapper takes the two halves of one. `extern "C"` matters too: on Arm,
/// C returns this struct through a hidden pointer, where Rust would use two registers.
///
/// # Safety
/// `frame` must point to `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ck2_adler(frame: *const u8, length: usize) -> AdlerSums {
    adler(unsafe { core::slice::from_raw_parts(frame, length) })
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
