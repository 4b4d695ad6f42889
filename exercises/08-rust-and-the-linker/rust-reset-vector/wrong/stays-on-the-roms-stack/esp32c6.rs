//! The ESP32-C6's boot header and first instructions.
#![no_std]

const DIRECT_BOOT_MAGIC: u32 = 0xAEDB_041D;

// Nothing refers to the header. `used` gets it past the compiler, and KEEP past the linker.
#[used]
#[unsafe(link_section = ".reset.header")]
static BOOT_HEADER: [u32; 2] = [DIRECT_BOOT_MAGIC; 2];

unsafe extern "C" {
    fn core_start() -> !;
}

#[unsafe(no_mangle)]
#[unsafe(link_section = ".reset.code")]
pub unsafe extern "C" fn _start() -> ! {
    unsafe { core_start() }
}
