//! What processor a file was compiled for, from its header and its build attributes.

use std::collections::BTreeMap;
use std::fmt;

use object::LittleEndian as LE;
use object::elf;
use object::read::elf::{FileHeader, SectionHeader};

use super::FirmwareError;
use super::elf::Tables;
use crate::chip::Chip;
use crate::text::list;

/// A family of instruction sets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Machine {
    Arm,
    RiscV,
}

impl Machine {
    /// The family of a chip's processor.
    pub fn of(chip: Chip) -> Self {
        match chip {
            Chip::Rp2040 => Self::Arm,
            Chip::Esp32c6 => Self::RiscV,
        }
    }
}

/// Where floating-point arguments are passed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FloatAbi {
    /// In integer registers.
    Soft,
    /// In floating-point registers.
    Hard,
}

/// The processor that code asks for.
/// Only an object's is reliable: a linker may not merge its inputs'.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Architecture {
    pub machine: Machine,
    /// `Armv6-M` or `rv32imac`, if the file says.
    pub instruction_set: Option<String>,
    /// `cortex-m0plus`, if the file says.
    pub cpu: Option<String>,
    /// On RISC-V the base and its extensions (`i`, `m`, `zicsr`); on Arm, `fpu` if it may use one.
    pub extensions: Vec<String>,
    pub float_abi: FloatAbi,
}

const ARM_CPU_NAME: u64 = 5;
const ARM_CPU_ARCH: u64 = 6;
const ARM_PROFILE: u64 = 7;
const ARM_FP_ARCH: u64 = 10;

const ARM_VFP_ARGS: u64 = 28;
const ARM_COMPATIBILITY: u64 = 32;
const RISCV_ARCH: u64 = 5;

/// By the value of `Tag_CPU_arch`.
const ARM_VERSIONS: [&str; 23] = [
    "v3",
    "v4",
    "v4T",
    "v5T",
    "v5TE",
    "v5TEJ",
    "v6",
    "v6KZ",
    "v6T2",
    "v6K",
    "v7",
    "v6-M",
    "v6-M",
    "v7E-M",
    "v8-A",
    "v8-R",
    "v8-M.base",
    "v8-M.main",
    "v8.1-A",
    "v8.2-A",
    "v8.3-A",
    "v8.1-M.main",
    "v9-A",
];

/// RV32IMAC, with the names that newer tools give to its parts.
const ESP32C6_EXTENSIONS: [&str; 10] =
    ["i", "m", "a", "c", "zicsr", "zifencei", "zmmul", "zaamo", "zalrsc", "zca"];

impl Architecture {
    pub(super) fn read(tables: &Tables) -> Result<Self, FirmwareError> {
        let machine = match tables.header.e_machine(LE) {
            elf::EM_ARM => Machine::Arm,
            elf::EM_RISCV => Machine::RiscV,
            other => return Err(FirmwareError::OtherMachine { machine: other.0 }),
        };
        // Attributes that cannot be read to their end still say something.
        let mut attributes = Attributes::default();
        let _ = attributes.read(tables, machine);
        Ok(match machine {
            Machine::Arm => Self::arm(&attributes),
            Machine::RiscV => Self::risc_v(&attributes, tables.header.e_flags(LE).0),
        })
    }

    fn arm(attributes: &Attributes) -> Self {
        let number = |tag| attributes.numbers.get(&tag).copied();
        let version = number(ARM_CPU_ARCH).and_then(|value| ARM_VERSIONS.get(value as usize));
        let profile = number(ARM_PROFILE).map(|letter| char::from(letter as u8));
        Self {
            machine: Machine::Arm,
            instruction_set: version.map(|&version| match profile {
                Some(profile @ ('A' | 'R' | 'M')) if version == "v7" => format!("Armv7-{profile}"),
                _ => format!("Arm{version}"),
            }),
            // GCC puts the architecture's name here.
            cpu: (attributes.strings.get(&ARM_CPU_NAME))
                .filter(|name| name.starts_with(char::is_alphabetic))
                .map(|name| name.to_lowercase()),
            extensions: Vec::from_iter((number(ARM_FP_ARCH) > Some(0)).then(|| "fpu".into())),
            float_abi: if number(ARM_VFP_ARGS) == Some(1) {
                FloatAbi::Hard
            } else {
                FloatAbi::Soft
            },
        }
    }

    fn risc_v(attributes: &Attributes, flags: u32) -> Self {
        let arch = attributes.strings.get(&RISCV_ARCH).and_then(|arch| arch.strip_prefix("rv32"));
        let extensions: Vec<String> =
            arch.iter().flat_map(|arch| arch.split('_')).map(without_version).collect();
        let letters: String = extensions.iter().filter(|name| name.len() == 1).cloned().collect();
        let soft = flags & elf::EF_RISCV_FLOAT_ABI == 0;
        Self {
            machine: Machine::RiscV,
            instruction_set: arch.map(|_| format!("rv32{letters}")),
            cpu: None,
            extensions,
            float_abi: if soft { FloatAbi::Soft } else { FloatAbi::Hard },
        }
    }

    /// Whether `chip` has every instruction that the code may use; if not, why, as a clause.
    pub fn runs_on(&self, chip: Chip) -> Result<(), String> {
        let machine = Machine::of(chip);
        let has = match chip {
            Chip::Rp2040 => "the RP2040's Cortex-M0+ has only Armv6-M",
            Chip::Esp32c6 => "the ESP32-C6 has only rv32imac",
        };
        let other_set = machine == Machine::Arm
            && self.instruction_set.as_ref().is_some_and(|set| set != "Armv6-M");
        if self.machine != machine || other_set {
            return Err(format!("it is compiled for {self}, and {has}"));
        }
        if self.float_abi == FloatAbi::Hard {
            return Err(format!("it passes arguments in floating-point registers, and {has}"));
        }
        let lacking: Vec<&String> = (self.extensions.iter())
            .filter(|name| *name != "e" && !ESP32C6_EXTENSIONS.contains(&name.as_str()))
            .collect();
        if lacking.is_empty() {
            return Ok(());
        }
        Err(format!("it is compiled for {self} plus `{}` instructions, and {has}", list(lacking)))
    }
}

impl fmt::Display for Architecture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let family = if self.machine == Machine::Arm { "Arm" } else { "RISC-V" };
        f.write_str(self.instruction_set.as_deref().unwrap_or(family))?;
        if let Some(cpu) = &self.cpu {
            write!(f, " ({cpu})")?;
        }
        if self.float_abi == FloatAbi::Hard {
            f.write_str(" with hard float")?;
        }
        Ok(())
    }
}

/// `zicsr2p0` as `zicsr`.
fn without_version(extension: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let major =
        extension.trim_end_matches(is_digit).strip_suffix('p').filter(|s| s.ends_with(is_digit));
    major.unwrap_or(extension).trim_end_matches(is_digit).to_owned()
}

/// The attributes that apply to the whole file, by tag.
#[derive(Default)]
struct Attributes {
    numbers: BTreeMap<u64, u64>,
    strings: BTreeMap<u64, String>,
}

impl Attributes {
    fn read(&mut self, tables: &Tables, machine: Machine) -> object::Result<()> {
        // Both machines give their attributes the same section type.
        let section = tables.sections.iter().find(|s| s.sh_type(LE) == elf::SHT_ARM_ATTRIBUTES);
        let Some(section) = section else { return Ok(()) };
        let mut vendors = section.attributes(LE, tables.data)?.subsections()?;
        while let Some(vendor) = vendors.next()? {
            if !matches!(vendor.vendor(), b"aeabi" | b"riscv") {
                continue;
            }
            let Some(scope) = vendor.subsubsections().next()? else { continue };
            let mut reader = scope.attributes();
            while let Some(tag) = reader.read_tag()? {
                let (has_number, has_string) = match (machine, tag) {
                    (Machine::Arm, 4 | ARM_CPU_NAME) => (false, true),
                    (Machine::Arm, ..ARM_COMPATIBILITY) => (true, false),
                    (Machine::Arm, ARM_COMPATIBILITY) => (true, true),
                    _ => (tag % 2 == 0, tag % 2 == 1),
                };
                if has_number {
                    self.numbers.insert(tag, reader.read_integer()?);
                }
                if has_string {
                    self.strings.insert(tag, String::from_utf8_lossy(reader.read_string()?).into());
                }
            }
        }
        Ok(())
    }
}
