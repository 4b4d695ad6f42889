//! Checksums for short frames.
#![no_std]

/// Short enough that the Adler sums never need reducing.
#[unsafe(export_name = "ck2_max_frame")]
pub static MAX_FRAME: usize = 20;

pub mod crc8 {
    const POLYNOMIAL: u8 = 0x07;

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

#[unsafe(export_name = "ck2_adler")]
pub extern "C" fn adler(frame: &[u8]) -> AdlerSums {
    let mut sums = AdlerSums { bytes: 1, weighted: 0 };
    for &byte in frame {
        sums.bytes += u32::from(byte);
        sums.weighted += sums.bytes;
    }
    sums
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
