#![no_std]

unsafe extern "C" {
    fn reset_handler() -> !;
}

#[unsafe(no_mangle)]
#[unsafe(link_section = ".vector_table.reset_vector")]
pub static RESET_VECTOR: unsafe extern "C" fn() -> ! = reset_handler;
