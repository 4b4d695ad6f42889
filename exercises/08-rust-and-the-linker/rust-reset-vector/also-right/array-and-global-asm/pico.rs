#![no_std]

// Only the addresses matter, so all three can be declared as functions.
unsafe extern "C" {
    fn _estack();
    fn reset_handler();
    fn fault_handler();
}

#[unsafe(no_mangle)]
#[unsafe(link_section = ".reset.table")]
static vector_table: [Option<unsafe extern "C" fn()>; 16] = {
    let mut table: [Option<unsafe extern "C" fn()>; 16] = [None; 16];
    table[0] = Some(_estack);
    table[1] = Some(reset_handler);
    table[2] = Some(fault_handler);
    table[3] = Some(fault_handler);
    table[11] = Some(fault_handler);
    table[14] = Some(fault_handler);
    table[15] = Some(fault_handler);
    table
};
