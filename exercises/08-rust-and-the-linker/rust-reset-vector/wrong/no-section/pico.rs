//! The Pico's vector table.
#![no_std]

unsafe extern "C" {
    static _estack: u8;
    fn reset_handler() -> !;
    fn fault_handler();
}

/// One word: the function's address, or zero for `None`.
type Handler = Option<unsafe extern "C" fn()>;

// Without `repr(C)`, Rust would be free to reorder the fields.
#[repr(C)]
pub struct VectorTable {
    stack_top: *const u8,
    reset: unsafe extern "C" fn() -> !,
    nmi: Handler,
    hard_fault: Handler,
    reserved_4_to_10: [Handler; 7],
    sv_call: Handler,
    reserved_12_to_13: [Handler; 2],
    pend_sv: Handler,
    sys_tick: Handler,
}

// A raw pointer is not `Sync`, but no Rust code ever follows this one.
unsafe impl Sync for VectorTable {}

// The linker fills in each address, and adds the Thumb bit to those of functions.
#[unsafe(export_name = "vector_table")]
pub static VECTOR_TABLE: VectorTable = VectorTable {
    stack_top: &raw const _estack,
    reset: reset_handler,
    nmi: Some(fault_handler),
    hard_fault: Some(fault_handler),
    reserved_4_to_10: [None; 7],
    sv_call: Some(fault_handler),
    reserved_12_to_13: [None; 2],
    pend_sv: Some(fault_handler),
    sys_tick: Some(fault_handler),
};
