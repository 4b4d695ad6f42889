//! Which pages Unicorn may use directly, and what happens to every other access.

use unicorn_engine::{MemType, Prot, TlbEntry};

use super::state::State;
use crate::chip::Region;
use crate::emulator::cpu::Cpu;
use crate::emulator::memory::{DIRT, ERASED};
use crate::emulator::model::{Model, Store};
use crate::emulator::{Fault, FaultKind};

/// Physical addresses, unused by either chip, at which every access calls a hook. Each page that
/// Unicorn may not use directly is given a place here.
pub const WINDOW: Region = Region { origin: 0x8000_0000, length: 0x4000_0000 };
/// An address below this is a null pointer plus the offset of a field or an element.
const NULL_REACH: u32 = 0x4000;

impl<M: Model> State<M> {
    /// Decides about a page that Unicorn has not used since it last forgot them all.
    pub fn map_page(&mut self, page: u32, access: MemType) -> Option<TlbEntry> {
        let direct = |perms| Some(TlbEntry { paddr: page.into(), perms });
        let page_end = u64::from(page) + u64::from(self.memory.page_size);
        if self.memory.in_ram(page) && page_end <= self.memory.ram_ceiling {
            match access {
                MemType::FETCH if !self.code_pages.contains(&page) => self.code_pages.push(page),
                MemType::WRITE => self.memory.note_write(page),
                _ => {}
            }
            let mut perms = Prot::READ;
            if self.memory.is_writable(page) {
                perms |= Prot::WRITE;
            }
            // Stores to a page that may hold code are many times slower.
            if self.code_pages.contains(&page) {
                perms |= Prot::EXEC;
            }
            return direct(perms);
        }
        let in_image = self.memory.in_flash(page) && !self.memory.bytes_from(page).is_empty();
        if in_image && access != MemType::WRITE && self.model.flash_obstacle().is_none() {
            return direct(Prot::READ | Prot::EXEC);
        }
        if access == MemType::FETCH {
            self.fetch_failed = true;
            return None;
        }
        let place = self.window.insert_full(page).0 as u64;
        let paddr = WINDOW.origin + place * u64::from(self.memory.page_size);
        Some(TlbEntry { paddr, perms: Prot::READ | Prot::WRITE })
    }

    /// The address that the firmware used for an access at `offset` in the [`WINDOW`].
    pub fn behind_window(&self, offset: u64) -> u32 {
        let (offset, size) = (offset as u32, self.memory.page_size);
        self.window.get_index((offset / size) as usize).map_or(0, |page| page + offset % size)
    }

    /// Why there is no code at `address`.
    pub fn bad_jump(&self, address: u32) -> Fault {
        if self.memory.in_ram(address)
            && let Err(fault) = self.memory.check_ram(address, 2)
        {
            return fault;
        }
        if self.memory.in_flash(address)
            && let Some(obstacle) = self.model.flash_obstacle()
        {
            return FaultKind::Boot.because(obstacle);
        }
        let place = match address {
            _ if address < NULL_REACH => "through a null pointer",
            _ if self.memory.in_flash(address) => "in erased flash beyond the image",
            _ if M::ROM.contains(&address) => return rom_is_absent(address),
            _ => "where there is no code",
        };
        FaultKind::BadAddress.because(format!("The firmware jumped to {address:#010x}, {place}."))
    }

    pub fn load(&mut self, cpu: &mut Cpu, address: u32, size: u32) -> u32 {
        let samples = self.world.interest.samples;
        let loaded = self.try_load(address, size);
        self.note_poll(samples);
        loaded.unwrap_or_else(|fault| {
            self.halt(cpu, fault.into(), None);
            0
        })
    }

    fn try_load(&mut self, address: u32, size: u32) -> Result<u32, Fault> {
        let word = if M::has_register_at(address) {
            self.model.read(address & !3, &mut self.world)?
        } else if self.memory.in_ram(address) {
            self.memory.check_ram(address, size as usize)?;
            self.memory.word(address & !3).unwrap_or_default()
        } else if !self.memory.in_flash(address) {
            return Err(nothing_at::<M>(address, "read from"));
        } else if let Some(obstacle) = self.model.flash_obstacle() {
            return Err(FaultKind::Boot.because(obstacle));
        } else {
            u32::from_le_bytes([ERASED; 4])
        };
        Ok(word >> (8 * (address & 3)) & (u32::MAX >> (32 - 8 * size.min(4))))
    }

    pub fn store(&mut self, cpu: &mut Cpu, store: Store) {
        let (samples, had_flash) =
            (self.world.interest.samples, self.model.flash_obstacle().is_none());
        if let Err(fault) = self.try_store(store) {
            return self.halt(cpu, fault.into(), None);
        }
        self.world.clock.set_speed(self.model.cpu_hz());
        if had_flash && self.model.flash_obstacle().is_some() {
            let _ = cpu.ctl_flush_tlb();
        }
        self.note_poll(samples);
    }

    fn try_store(&mut self, store: Store) -> Result<(), Fault> {
        let Store { address, size, value } = store;
        if M::has_register_at(address) {
            self.model.write(store, &self.memory, &mut self.world)
        } else if self.memory.in_ram(address) {
            self.memory.write(address, &value.to_le_bytes()[..size.min(4) as usize])
        } else if self.memory.in_flash(address) {
            Err(FaultKind::BadAddress.because(format!(
                "The firmware wrote to {address:#010x}, which is in flash and can only be read."
            )))
        } else {
            Err(nothing_at::<M>(address, "wrote to"))
        }
    }
}

fn nothing_at<M: Model>(address: u32, did: &str) -> Fault {
    let place = match address {
        _ if M::ROM.contains(&address) => return rom_is_absent(address),
        _ if address < NULL_REACH => "through a null pointer",
        _ if address >> 16 == u32::from_le_bytes([DIRT; 4]) >> 16 => {
            "through a pointer taken from RAM that was never initialised"
        }
        _ => "where the chip has no memory",
    };
    FaultKind::BadAddress.because(format!("The firmware {did} {address:#010x}, {place}."))
}

fn rom_is_absent(address: u32) -> Fault {
    FaultKind::UnmodelledRegister.because(format!(
        "The firmware used the boot ROM at {address:#010x}, whose routines the emulator lacks."
    ))
}
