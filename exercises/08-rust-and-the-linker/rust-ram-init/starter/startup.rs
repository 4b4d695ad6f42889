//! From reset to main.
#![no_std]

unsafe extern "C" {
    fn ram_init();
    fn chip_init();
}

// Both sides are Rust, from the same compiler, so this call can use Rust's own ABI.
unsafe extern "Rust" {
    fn main() -> !;
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn reset_handler() -> ! {
    unsafe {
        ram_init();
        chip_init();
        main()
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
