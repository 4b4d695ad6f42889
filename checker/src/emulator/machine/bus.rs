//! Which pages Unicorn may use directly, and what happens to every other access.

use unicorn_engine::{MemType, Prot, TlbEntry};

use super::state::State;
use crate::chip::Region;
use crate::emulator::cpu::{Cpu, PAGE_SIZE};
use crate::emulator::isa::Role;
use crate::emulator::memory::DIRTY_WORD;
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
        let page_end = u64::from(page) + u64::from(PAGE_SIZE);
        let in_ram = self.memory.in_ram(page) && u64::from(page) < self.memory.ram_ceiling;
        let in_image = self.memory.in_flash(page) && !self.memory.bytes_from(page).is_empty();
        if in_ram && page_end <= self.memory.ram_ceiling {
            let perms = self.open_ram_page(page, access);
            return Some(self.direct(page, perms));
        }
        // The limit on RAM runs through this page, so its data goes through the window.
        if in_ram && access == MemType::FETCH {
            self.open_ram_page(page, access);
            return Some(self.direct(page, Prot::EXEC));
        }
        if in_image && access != MemType::WRITE && self.model.flash_obstacle().is_none() {
            return Some(self.direct(page, Prot::READ | Prot::EXEC));
        }
        if access == MemType::FETCH {
            self.fetch_failed = true;
            return None;
        }
        let place = self.window.insert_full(page).0 as u64;
        let paddr = WINDOW.origin + place * u64::from(PAGE_SIZE);
        Some(TlbEntry { paddr, perms: Prot::READ | Prot::WRITE })
    }

    fn direct(&self, page: u32, perms: Prot) -> TlbEntry {
        TlbEntry { paddr: self.memory.shared().0.origin + self.memory.shared_offset(page), perms }
    }

    /// Gets a page of RAM ready for `access`, and gives all that it is ready for.
    fn open_ram_page(&mut self, page: u32, access: MemType) -> Prot {
        let offset = self.memory.shared_offset(page) as usize;
        let (journal, ram) = self.memory.journal();
        match access {
            MemType::FETCH if !self.code_pages.contains(&page) => self.code_pages.push(page),
            MemType::WRITE => journal.note_write(ram, offset..offset + 1),
            _ => {}
        }
        let mut perms = Prot::READ;
        if journal.covers(offset) {
            perms |= Prot::WRITE;
        }
        // Stores to a page that may hold code are many times slower.
        if self.code_pages.contains(&page) {
            perms |= Prot::EXEC;
        }
        perms
    }

    /// The address that the firmware used for an access at `offset` in the [`WINDOW`].
    pub fn behind_window(&self, offset: u64) -> u32 {
        let (place, within) = (offset as u32 / PAGE_SIZE, offset as u32 % PAGE_SIZE);
        self.window.get_index(place as usize).map_or(0, |page| page + within)
    }

    /// The fault of the running block's jump to `address`, where there is no code.
    #[cold]
    pub fn bad_jump(&mut self, address: u32) -> Fault {
        let jump = self.exit();
        self.in_block = false;
        let is_last_return = jump.is_some_and(|jump| jump.role == Role::Indirect)
            && address == M::WAY_BACK
            && self.trace.callers.innermost().is_none();
        let fault = if is_last_return {
            let message = "The firmware returned from its entry point, with nothing to return to.";
            FaultKind::BadAddress.because(message)
        } else {
            self.no_code_at(address)
        };
        Fault { pc: jump.map(|jump| jump.at.into()), ..fault }
    }

    fn no_code_at(&self, address: u32) -> Fault {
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
            let word = self.model.read(address & !3, &mut self.world)?;
            self.replay.as_mut().map_or(Ok(word), |replay| replay.read(address & !3, word))?
        } else {
            self.check_readable(address, size)?;
            self.memory.word(address & !3).unwrap_or_default()
        };
        Ok(word >> (8 * (address & 3)) & (u32::MAX >> (32 - 8 * size.min(4))))
    }

    /// The image is read through the window too, after a trial that tried to write to it.
    fn check_readable(&self, address: u32, size: u32) -> Result<(), Fault> {
        if self.memory.in_ram(address) {
            self.memory.check_ram(address, size as usize).map(drop)
        } else if self.memory.in_flash(address) {
            self.model.flash_obstacle().map_or(Ok(()), |why| Err(FaultKind::Boot.because(why)))
        } else {
            Err(nothing_at::<M>(address, "read from"))
        }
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
        _ if address >> 16 == DIRTY_WORD >> 16 => {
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
