//! The registers that firmware waits on, by their names in the data sheet.

use super::bus::{self, CLOCKS, PLL_SYS, PLL_USB, PPB, RESETS, SIO, SSI, TIMER, UART0, XOSC};
use super::{Rp2040, resets};
use crate::emulator::status::{Flags, Status};

const RESET_FLAGS: Flags = &[
    (resets::IO_BANK0, "IO_BANK0"),
    (resets::PADS_BANK0, "PADS_BANK0"),
    (resets::PLL_SYS, "PLL_SYS"),
    (resets::PLL_USB, "PLL_USB"),
    (resets::TIMER, "TIMER"),
    (resets::UART0, "UART0"),
];
const UART_FLAGS: Flags = &[(3, "BUSY"), (4, "RXFE"), (5, "TXFF"), (6, "RXFF"), (7, "TXFE")];
/// The UART's flags and its interrupts have the receiver's bits in the same places.
const UART_INPUT: u32 = 1 << 4 | 1 << 6;

impl Rp2040 {
    pub(super) fn describe_status(&self, address: u32, word: u32) -> Option<Status> {
        let base = address - address % bus::BLOCK_SIZE;
        let status = Status { address, word, block: bus::describe(base)?.0, ..Status::default() };
        let crystal = &self.clocks.crystal;
        Some(match (base, address & 0xfff) {
            (SSI, 0x28) => status.named("SR", &[(0, "BUSY"), (1, "TFNF"), (2, "TFE"), (3, "RFNE")]),
            (CLOCKS, 0x38) => status.named("CLK_REF_SELECTED", &[]),
            (CLOCKS, 0x44) => status.named("CLK_SYS_SELECTED", &[]),
            (CLOCKS, 0x50) => status.named("CLK_PERI_SELECTED", &[]),
            (RESETS, 0x0) => status.named("RESET", RESET_FLAGS),
            (RESETS, 0x8) => Status {
                obstacle: Some(self.resets.obstacle(self.speeds.peripheral.hz != 0)),
                ..status.named("RESET_DONE", RESET_FLAGS)
            },
            (XOSC, 0x4) => Status {
                obstacle: crystal.obstacle(),
                ..status.named("STATUS", &[(12, "ENABLED"), (31, "STABLE")])
            },
            (PLL_SYS | PLL_USB, 0x0) => {
                let clocks = &self.clocks;
                let pll = if base == PLL_SYS { &clocks.system_pll } else { &clocks.usb_pll };
                let obstacle = pll.obstacle(crystal.signal());
                Status { obstacle, ..status.named("CS", &[(31, "LOCK")]) }
            }
            (UART0, 0x00) => Status { input: u32::MAX, ..status.named("DR", &[]) },
            (UART0, 0x18) => Status { input: UART_INPUT, ..status.named("FR", UART_FLAGS) },
            (UART0, 0x3c) => Status { input: UART_INPUT, ..status.named("RIS", &[]) },
            (UART0, 0x40) => Status { input: UART_INPUT, ..status.named("MIS", &[]) },
            (TIMER, 0x20) => status.named("ARMED", &[]),
            (TIMER, 0x34) => status.named("INTR", &[]),
            (TIMER, 0x40) => status.named("INTS", &[]),
            (SIO, 0x04) => Status { shows_pins: true, ..status.named("GPIO_IN", &[]) },
            (SIO, 0x100..0x180) => status.named("SPINLOCK", &[]),
            (PPB, 0x10) => status.named("SYST_CSR", &[(16, "COUNTFLAG")]),
            _ => status,
        })
    }
}
