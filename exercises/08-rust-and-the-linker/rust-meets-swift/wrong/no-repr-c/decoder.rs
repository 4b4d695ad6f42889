//! Decodes lines such as `B2150`, and reports what it finds to the product's handlers.
#![no_std]

unsafe extern "C" {
    fn serial_write_text(text: *const core::ffi::c_char);
}

pub struct Reading {
    pub channel: u8,
    pub value: u32,
    pub sequence: u16,
}

// Only declared, even the optional ones. Given a body, rustc would call it or inline it, and the
// linker would have nothing to choose.
unsafe extern "C" {
    fn on_reading(reading: Reading);
    fn on_bad_byte(byte: u8);
    fn on_overflow(channel: u8);
}

// Exported, so that firmware.ld can name it.
#[unsafe(no_mangle)]
pub extern "C" fn default_handler(_detail: u8) {
    unsafe { serial_write_text(c"unhandled error\n".as_ptr()) }
}

#[derive(Clone, Copy)]
enum State {
    Idle,
    Value { channel: u8, value: u32 },
    Skipping,
}

static mut STATE: State = State::Idle;
static mut SEQUENCE: u16 = 0;

#[unsafe(export_name = "decoder_feed")]
pub extern "C" fn feed(byte: u8) {
    // There is one thread and no interrupt, so nothing else is using the statics.
    unsafe {
        STATE = match (STATE, byte) {
            (State::Value { channel, value }, b'\n') => {
                SEQUENCE = SEQUENCE.wrapping_add(1);
                on_reading(Reading { channel, value, sequence: SEQUENCE });
                State::Idle
            }
            (_, b'\n') => State::Idle,
            (State::Skipping, _) => State::Skipping,
            (State::Idle, b'A'..=b'Z') => State::Value { channel: byte, value: 0 },
            (State::Value { channel, value }, b'0'..=b'9') => {
                let digit = u32::from(byte - b'0');
                match value.checked_mul(10).and_then(|tens| tens.checked_add(digit)) {
                    Some(value) => State::Value { channel, value },
                    None => {
                        on_overflow(channel);
                        State::Skipping
                    }
                }
            }
            _ => {
                on_bad_byte(byte);
                State::Skipping
            }
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
