#![no_std]

pub const MAX_RPM: u32 = 3000;
pub static GEARS: [u8; 3] = [1, 4, 16];

#[inline(never)]
pub fn limit(rpm: u32) -> u32 {
    rpm.min(MAX_RPM)
}

pub fn double(rpm: u32) -> u32 {
    rpm * 2
}

pub mod left {
    #[unsafe(no_mangle)]
    pub extern "C" fn reverse(rpm: i32) -> i32 {
        -rpm
    }

    #[unsafe(export_name = "motor_left_trim")]
    pub extern "C" fn trim(rpm: i32) -> i32 {
        rpm + 7
    }
}
