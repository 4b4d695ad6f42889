#![no_std]

macro_rules! address {
    ($symbol:ident) => {{
        unsafe extern "C" {
            static $symbol: [u8; 0];
        }
        (&raw const $symbol) as usize
    }};
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ram_init() {
    for at in address!(_sbss)..address!(_ebss) {
        unsafe { (at as *mut u8).write_volatile(0) };
    }
    for (range, stored) in [
        (address!(_sramcode)..address!(_eramcode), address!(_siramcode)),
        (address!(_sdata)..address!(_edata), address!(_sidata)),
    ] {
        for (to, from) in range.zip(stored..) {
            unsafe { (to as *mut u8).write_volatile((from as *const u8).read_volatile()) };
        }
    }
}
