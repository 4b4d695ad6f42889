#![no_std]
#![allow(dead_code)]

// ANCHOR: calls
#[repr(C)]
pub struct Point {
    x: u16,
    y: u16,
}

#[unsafe(no_mangle)]
pub fn y_for_rust(point: Point) -> u16 {
    point.y
}

#[unsafe(no_mangle)]
pub extern "C" fn y_for_c(point: Point) -> u16 {
    point.y
}
// ANCHOR_END: calls

// ANCHOR: layout
pub struct Free(u8, u32, u8);

#[repr(C)]
pub struct Fixed(u8, u32, u8);

#[unsafe(no_mangle)]
pub static FREE: Free = Free(0x11, 0x22222222, 0x33);

#[unsafe(no_mangle)]
pub static FIXED: Fixed = Fixed(0x11, 0x22222222, 0x33);
// ANCHOR_END: layout

// ANCHOR: wrapper
fn loudest(samples: &[u8]) -> u8 {
    samples.iter().copied().max().unwrap_or(0)
}

/// # Safety
/// `samples` must point to `count` bytes, and must not be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn audio_loudest(samples: *const u8, count: usize) -> u8 {
    loudest(unsafe { core::slice::from_raw_parts(samples, count) })
}
// ANCHOR_END: wrapper
