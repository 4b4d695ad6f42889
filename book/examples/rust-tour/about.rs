#![no_std]

unsafe extern "C" {
    static _sheap: u8;
    fn main() -> i32;
}

#[repr(C)]
struct About {
    magic: [u8; 4],
    free_ram: *const u8,
    start: unsafe extern "C" fn() -> i32,
    self_test: Option<unsafe extern "C" fn()>,
}

// No Rust code follows the pointer, so sharing it can do no harm.
unsafe impl Sync for About {}

#[used]
#[unsafe(link_section = ".about")]
static ABOUT: About =
    About { magic: *b"INFO", free_ram: &raw const _sheap, start: main, self_test: None };
