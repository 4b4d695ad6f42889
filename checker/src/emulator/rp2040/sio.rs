//! SIO: the core's own port to the pins, the hardware divider and the spinlocks.

use crate::emulator::register::{Access, Refusal, bit, flag, nth};

const CPUID: u32 = 0x00;
const GPIO_IN: u32 = 0x04;
/// Each is followed by registers that set, clear and toggle its bits.
const GPIO_OUT: u32 = 0x10;
const GPIO_OE: u32 = 0x20;
const GPIO_END: u32 = 0x30;
const SPINLOCK_ST: u32 = 0x5c;
const DIV_UDIVIDEND: u32 = 0x60;
const DIV_UDIVISOR: u32 = 0x64;
const DIV_SDIVIDEND: u32 = 0x68;
const DIV_SDIVISOR: u32 = 0x6c;
const DIV_QUOTIENT: u32 = 0x70;
const DIV_REMAINDER: u32 = 0x74;
const DIV_CSR: u32 = 0x78;
const SPINLOCKS: u32 = 0x100;
const SPINLOCKS_END: u32 = 0x180;
const ALL_PINS: u32 = 0x3fff_ffff;

#[derive(Clone, Default, PartialEq)]
pub struct Sio {
    pub out: u32,
    pub output_enable: u32,
    locks: u32,
    dividend: u32,
    divisor: u32,
    quotient: u32,
    remainder: u32,
    /// The quotient has not been read.
    dirty: bool,
}

impl Sio {
    /// `levels` is asked for the levels of the pins.
    pub fn read(&mut self, offset: u32, levels: impl FnOnce(&Self) -> u32) -> Access<u32> {
        Ok(match offset {
            CPUID => 0,
            GPIO_IN => levels(self),
            GPIO_OUT => self.out,
            GPIO_OE => self.output_enable,
            // The registers that set, clear and toggle read as nothing.
            _ if (GPIO_OUT..GPIO_END).contains(&offset) => 0,
            SPINLOCK_ST => self.locks,
            DIV_UDIVIDEND | DIV_SDIVIDEND => self.dividend,
            DIV_UDIVISOR | DIV_SDIVISOR => self.divisor,
            DIV_QUOTIENT => {
                self.dirty = false;
                self.quotient
            }
            DIV_REMAINDER => self.remainder,
            DIV_CSR => 1 | flag(self.dirty, 1),
            SPINLOCKS..SPINLOCKS_END => {
                let lock = nth(offset, SPINLOCKS, 4) as u32;
                let claimed = flag(!bit(self.locks, lock), lock);
                self.locks |= claimed;
                claimed
            }
            _ => return Err(Refusal::Unmodelled),
        })
    }

    pub fn write(&mut self, offset: u32, value: u32) -> Access {
        match offset {
            GPIO_OUT..GPIO_END => {
                let pins = if offset < GPIO_OE { &mut self.out } else { &mut self.output_enable };
                let changed = [value, *pins | value, *pins & !value, *pins ^ value];
                *pins = changed[nth(offset, GPIO_OUT, 4) % 4] & ALL_PINS;
            }
            DIV_UDIVIDEND | DIV_SDIVIDEND => {
                self.divide(value, self.divisor, offset == DIV_SDIVIDEND)
            }
            DIV_UDIVISOR | DIV_SDIVISOR => {
                self.divide(self.dividend, value, offset == DIV_SDIVISOR)
            }
            DIV_QUOTIENT => (self.quotient, self.dirty) = (value, true),
            DIV_REMAINDER => (self.remainder, self.dirty) = (value, true),
            SPINLOCKS..SPINLOCKS_END => self.locks &= !(1 << nth(offset, SPINLOCKS, 4)),
            _ => return Err(Refusal::Unmodelled),
        }
        Ok(())
    }

    fn divide(&mut self, dividend: u32, divisor: u32, signed: bool) {
        (self.dividend, self.divisor, self.dirty) = (dividend, divisor, true);
        let widen = |value: u32| if signed { i64::from(value as i32) } else { i64::from(value) };
        let (dividend, divisor) = (widen(dividend), widen(divisor));
        self.quotient =
            dividend.checked_div(divisor).unwrap_or(if dividend < 0 { 1 } else { -1 }) as u32;
        self.remainder = dividend.checked_rem(divisor).unwrap_or(dividend) as u32;
    }
}
