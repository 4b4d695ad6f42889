//! IO_MUX and the GPIO matrix: what each pin is connected to.

use crate::emulator::register::{Access, Refusal, bit, field, flag, nth};
use crate::emulator::world::World;

/// Each is followed by registers that set and clear its bits.
const OUT: u32 = 0x04;
const OUT_END: u32 = 0x10;
const ENABLE: u32 = 0x20;
const ENABLE_END: u32 = 0x2c;
const IN: u32 = 0x3c;
const UART0_IN_SEL_CFG: u32 = 0x154 + 4 * SIGNAL_UART0;
const FUNC0_OUT_SEL_CFG: u32 = 0x554;

const PINS: usize = 31;
const UART0_TX: usize = 16;
const UART0_RX: usize = 17;
const SIGNAL_UART0: u32 = 6;
const SIGNAL_GPIO: u32 = 128;
/// The functions of IO_MUX: a pin's own peripheral, or the matrix.
const FUNCTION_DIRECT: u32 = 0;
const FUNCTION_MATRIX: u32 = 1;
const PAD_PULL_UP: u32 = 8;
const PAD_INPUT_ENABLE: u32 = 9;
const OUTPUT_INVERTED: u32 = 8;
const ENABLED_BY_GPIO: u32 = 9;
const INPUT_FROM_MATRIX: u32 = 7;

#[derive(Clone, PartialEq)]
pub struct Gpio {
    pads: [u32; PINS],
    outputs: [u32; PINS],
    uart_input: u32,
    out: u32,
    enable: u32,
}

impl Default for Gpio {
    /// As the boot ROM leaves it.
    fn default() -> Self {
        let mut pads = [0x800; PINS];
        pads[UART0_RX] |= 1 << PAD_INPUT_ENABLE | 1 << PAD_PULL_UP;
        Self { pads, outputs: [SIGNAL_GPIO; PINS], uart_input: 0, out: 0, enable: 0 }
    }
}

impl Gpio {
    /// A pin's register in IO_MUX.
    pub fn pad(&mut self, offset: u32) -> Access<&mut u32> {
        self.pads.get_mut((offset as usize / 4).wrapping_sub(1)).ok_or(Refusal::Unmodelled)
    }

    fn function(&self, pin: usize) -> u32 {
        field(self.pads[pin], 14, 12)
    }

    /// Whether the matrix drives `pin` with `signal`, and if so whether inverted.
    pub fn carries(&self, pin: usize, signal: u32) -> Option<bool> {
        let output = self.outputs[pin];
        let by_gpio = signal == SIGNAL_GPIO || bit(output, ENABLED_BY_GPIO);
        let driven =
            self.function(pin) == FUNCTION_MATRIX && (!by_gpio || bit(self.enable, pin as u32));
        (driven && field(output, 7, 0) == signal).then_some(bit(output, OUTPUT_INVERTED))
    }

    pub fn routes_uart_tx(&self) -> bool {
        self.function(UART0_TX) == FUNCTION_DIRECT
            || self.carries(UART0_TX, SIGNAL_UART0) == Some(false)
    }

    pub fn routes_uart_rx(&self) -> bool {
        let connected = match bit(self.uart_input, INPUT_FROM_MATRIX) {
            true => field(self.uart_input, 6, 0) == UART0_RX as u32,
            false => self.function(UART0_RX) == FUNCTION_DIRECT,
        };
        connected && bit(self.pads[UART0_RX], PAD_INPUT_ENABLE)
    }

    /// What a pin reads as, with nothing wired to it.
    fn level(&self, pin: usize) -> bool {
        let driven =
            self.carries(pin, SIGNAL_GPIO).map(|inverted| bit(self.out, pin as u32) != inverted);
        bit(self.pads[pin], PAD_INPUT_ENABLE) && driven.unwrap_or(bit(self.pads[pin], PAD_PULL_UP))
    }

    fn setting(&mut self, offset: u32) -> Access<&mut u32> {
        match offset {
            UART0_IN_SEL_CFG => Some(&mut self.uart_input),
            FUNC0_OUT_SEL_CFG.. => self.outputs.get_mut(nth(offset, FUNC0_OUT_SEL_CFG, 4)),
            _ => None,
        }
        .ok_or(Refusal::Unmodelled)
    }

    pub fn read(&mut self, offset: u32) -> Access<u32> {
        Ok(match offset {
            OUT => self.out,
            ENABLE => self.enable,
            _ if (OUT..OUT_END).contains(&offset) || (ENABLE..ENABLE_END).contains(&offset) => 0,
            IN => (0..PINS).map(|pin| flag(self.level(pin), pin as u32)).sum(),
            _ => *self.setting(offset)?,
        })
    }

    pub fn write(&mut self, offset: u32, value: u32, world: &mut World) -> Access {
        let (pins, first) = match offset {
            OUT..OUT_END => (&mut self.out, OUT),
            ENABLE..ENABLE_END => (&mut self.enable, ENABLE),
            _ => return self.setting(offset).map(|setting| *setting = value),
        };
        let changed = [value, *pins | value, *pins & !value][nth(offset, first, 4)];
        if std::mem::replace(pins, changed) != changed {
            world.wires.note_activity();
        }
        Ok(())
    }
}
