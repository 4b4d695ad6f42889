//! Unicorn, set up as one of the two cores.

use unicorn_engine::{Arch, ControlType, Mode, TlbType, Unicorn, uc_ctl, uc_error};

/// Room for translated code. Unicorn's default would reserve 1 GiB of address space.
const TRANSLATION_BUFFER: u32 = 8 << 20;

/// The unit in which Unicorn looks up addresses. It links blocks directly only within a page, and
/// would give the Cortex-M0 a quarter of this.
pub const PAGE_SIZE: u32 = 4096;

pub type Cpu<'a> = Unicorn<'a, ()>;

/// A core whose every page is looked up through a hook, and which stops only when told to.
pub fn open(arch: Arch, mode: Mode, model: i32) -> Result<Cpu<'static>, uc_error> {
    let mut cpu = Unicorn::new(arch, mode)?;
    cpu.ctl_set_cpu_model(model)?;
    if arch == Arch::ARM {
        cpu.ctl_set_page_size(PAGE_SIZE)?;
    }
    let control = ControlType(ControlType::TCG_BUFFER_SIZE.0 | ControlType::IO_WRITE.0);
    // SAFETY: the handle is live, and this control takes one u32. The crate has no wrapper for it.
    Result::from(unsafe { uc_ctl(cpu.get_handle(), control, TRANSLATION_BUFFER) })?;
    cpu.ctl_set_tlb_type(TlbType::VIRTUAL)?;
    cpu.ctl_exits_enable()?;
    Ok(cpu)
}

/// Access to 32-bit registers. Unicorn refuses only names that its core lacks.
pub trait Registers {
    fn get(&self, register: impl Into<i32>) -> u32;
    fn set(&mut self, register: impl Into<i32>, value: u32);
}

impl Registers for Cpu<'_> {
    fn get(&self, register: impl Into<i32>) -> u32 {
        self.reg_read(register).unwrap_or_default() as u32
    }

    fn set(&mut self, register: impl Into<i32>, value: u32) {
        let written = self.reg_write(register, value.into());
        debug_assert!(written.is_ok());
    }
}
