//! The registers that firmware waits on, by their names in the reference manual.

use super::Esp32c6;
use super::bus::{self, GPIO, RMT, SYSTIMER, UART0, USB};
use crate::emulator::status::{Flags, Status};

const RMT_FLAGS: Flags = &[(0, "CH0_TX_END"), (1, "CH1_TX_END")];
const USB_FLAGS: Flags = &[(1, "SERIAL_IN_EP_DATA_FREE"), (2, "SERIAL_OUT_EP_DATA_AVAIL")];

impl Esp32c6 {
    pub(super) fn describe_status(&self, address: u32, word: u32) -> Option<Status> {
        let status = Status { address, word, block: bus::name(address)?, ..Status::default() };
        Some(match bus::split(address) {
            (UART0, 0x00) => Status { input: u32::MAX, ..status.named("FIFO", &[]) },
            (UART0, 0x1c) => Status { input: 0xff, ..status.named("STATUS", &[]) },
            (UART0, 0x70) => status.named("FSM_STATUS", &[]),
            (UART0, 0x98) => status.named("REG_UPDATE", &[]),
            (USB, 0x00) => Status { input: u32::MAX, ..status.named("EP1", &[]) },
            (USB, 0x04) => Status { input: 1 << 2, ..status.named("EP1_CONF", USB_FLAGS) },
            (SYSTIMER, 0x04) => status.named("UNIT0_OP", &[(29, "VALUE_VALID")]),
            (SYSTIMER, 0x08) => status.named("UNIT1_OP", &[(29, "VALUE_VALID")]),
            (SYSTIMER, 0x44) => status.named("UNIT0_VALUE_LO", &[]),
            (RMT, offset @ (0x38 | 0x3c)) => Status {
                obstacle: self.rmt.obstacle(),
                ..status.named(if offset == 0x38 { "INT_RAW" } else { "INT_ST" }, RMT_FLAGS)
            },
            (GPIO, 0x3c) => Status { shows_pins: true, ..status.named("IN", &[]) },
            _ => status,
        })
    }
}
