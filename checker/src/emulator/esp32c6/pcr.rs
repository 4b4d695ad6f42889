//! PCR: the clock and the reset of each block.

use crate::emulator::register::{Access, Refusal, bit, field};

pub const UART0_CONF: u32 = 0x00;
const UART0_SCLK_CONF: u32 = 0x04;
pub const RMT_CONF: u32 = 0x2c;
const RMT_SCLK_CONF: u32 = 0x30;
pub const TIMG_CONF: [u32; 2] = [0x3c, 0x48];
const TIMG_WDT_CLK_CONF: [u32; 2] = [0x44, 0x50];
pub const SYSTIMER_CONF: u32 = 0x54;
const SYSTIMER_FUNC_CLK_CONF: u32 = 0x58;
pub const USB_CONF: u32 = 0x8c;
pub const IOMUX_CONF: u32 = 0xe8;
const SYSCLK_CONF: u32 = 0x110;
const CPU_FREQ_CONF: u32 = 0x118;

const CLOCK_ENABLE: u32 = 0;
const RESET: u32 = 1;
const SOURCE_ENABLE: u32 = 22;

const CRYSTAL_HZ: u64 = 40_000_000;
const PLL_HZ: u64 = 480_000_000;
const PLL_80_HZ: u64 = 80_000_000;
const RC_FAST_HZ: u64 = 17_500_000;

/// The registers that are modelled, and their values at reset.
const AT_RESET: [(u32, u32); 14] = [
    (UART0_CONF, 0x1),
    (UART0_SCLK_CONF, 0x0070_0000),
    (RMT_CONF, 0x1),
    (RMT_SCLK_CONF, 0x0050_1000),
    (TIMG_CONF[0], 0x1),
    (TIMG_CONF[1], 0x1),
    (TIMG_WDT_CLK_CONF[0], 0x0040_0000),
    (TIMG_WDT_CLK_CONF[1], 0x0040_0000),
    (SYSTIMER_CONF, 0x1),
    (SYSTIMER_FUNC_CLK_CONF, 0x0040_0000),
    (USB_CONF, 0x1),
    (IOMUX_CONF, 0x1),
    (SYSCLK_CONF, 0x2800_0200),
    (CPU_FREQ_CONF, 0x0),
];

#[derive(Clone, PartialEq)]
pub struct Pcr([u32; CPU_FREQ_CONF as usize / 4 + 1]);

impl Default for Pcr {
    fn default() -> Self {
        let mut pcr = Self([0; CPU_FREQ_CONF as usize / 4 + 1]);
        for (offset, value) in AT_RESET {
            pcr.0[offset as usize / 4] = value;
        }
        pcr
    }
}

impl Pcr {
    pub fn register(&mut self, offset: u32) -> Access<&mut u32> {
        let modelled = AT_RESET.iter().any(|&(known, _)| known == offset);
        self.0.get_mut(offset as usize / 4).filter(|_| modelled).ok_or(Refusal::Unmodelled)
    }

    fn get(&self, offset: u32) -> u32 {
        self.0[offset as usize / 4]
    }

    pub fn holds_in_reset(&self, gate: u32) -> bool {
        bit(self.get(gate), RESET)
    }

    pub fn is_running(&self, gate: u32) -> bool {
        bit(self.get(gate), CLOCK_ENABLE) && !self.holds_in_reset(gate)
    }

    /// The frequency that a block's source register picks from `sources`, or 0.
    fn source(&self, gate: u32, setting: u32, sources: [u64; 4]) -> u64 {
        let setting = self.get(setting);
        let running = self.is_running(gate) && bit(setting, SOURCE_ENABLE);
        if running { sources[field(setting, 21, 20) as usize] } else { 0 }
    }

    fn divided_source(&self, gate: u32, setting: u32) -> u64 {
        let hz = self.source(gate, setting, [0, PLL_80_HZ, RC_FAST_HZ, CRYSTAL_HZ]);
        hz / u64::from(field(self.get(setting), 19, 12) + 1)
    }

    pub fn uart_hz(&self) -> u64 {
        self.divided_source(UART0_CONF, UART0_SCLK_CONF)
    }

    pub fn rmt_hz(&self) -> u64 {
        self.divided_source(RMT_CONF, RMT_SCLK_CONF)
    }

    /// Two ticks for every five cycles of its source.
    pub fn systimer_hz(&self) -> u64 {
        let sources = [CRYSTAL_HZ, RC_FAST_HZ, CRYSTAL_HZ, RC_FAST_HZ];
        self.source(SYSTIMER_CONF, SYSTIMER_FUNC_CLK_CONF, sources) * 2 / 5
    }

    pub fn watchdog_hz(&self, group: usize) -> u64 {
        self.source(
            TIMG_CONF[group],
            TIMG_WDT_CLK_CONF[group],
            [CRYSTAL_HZ, PLL_80_HZ, RC_FAST_HZ, 0],
        )
    }

    pub fn cpu_hz(&self) -> u64 {
        let (system, cpu) = (self.get(SYSCLK_CONF), self.get(CPU_FREQ_CONF));
        let (hz, low) = match field(system, 17, 16) {
            0 => (CRYSTAL_HZ, 0),
            1 => (PLL_HZ, 8),
            _ => (RC_FAST_HZ, 0),
        };
        hz / u64::from((field(system, low + 7, low) + 1) * (field(cpu, low + 7, low) + 1))
    }
}
