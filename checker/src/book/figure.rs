//! Figures for the prose, measured from what an example's steps made.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fmt, fs};

use regex::Regex;

use crate::files::Blob;
use crate::firmware::{Firmware, Section, Symbol};
use crate::text::{list, thousands};
use crate::toolchain::Toolchains;

const FORMS: &str = "flash ELF, ram ELF, size ELF NAME, address ELF NAME, \
    load-address ELF SECTION, file FILE, number STEP REGEX, \
    sum A B, difference A B, ratio A B, percent A B";

#[derive(Clone, Copy)]
pub enum Figure {
    Count(u64),
    Address(u64),
    Ratio(f64),
}

impl fmt::Display for Figure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Count(count) => formatter.write_str(&thousands(count)),
            Self::Address(address) => write!(formatter, "`{address:#010x}`"),
            Self::Ratio(ratio) if ratio < 9.95 => write!(formatter, "{ratio:.1}"),
            Self::Ratio(ratio) => formatter.write_str(&thousands(ratio.round() as u64)),
        }
    }
}

/// A folder in which the steps have run.
pub struct Measurer<'a> {
    pub folder: &'a Path,
    pub toolchains: &'a Toolchains,
    /// What each step printed, uncut.
    pub outputs: BTreeMap<&'a str, String>,
    /// The figures so far, which later ones may use.
    pub figures: BTreeMap<&'a str, Figure>,
}

impl Measurer<'_> {
    pub fn measure(&self, figure: &str) -> Result<Figure, String> {
        let words = shlex::split(figure).ok_or("a quote is not closed")?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        Ok(match words[..] {
            ["flash", elf] => Figure::Count(self.firmware(elf)?.flash_bytes()),
            ["ram", elf] => Figure::Count(self.firmware(elf)?.ram_bytes()),
            ["size", elf, name] => Figure::Count(self.locate(elf, name)?.1),
            ["address", elf, name] => Figure::Address(self.locate(elf, name)?.0),
            ["load-address", elf, name] => {
                Figure::Address(section(&self.firmware(elf)?, name)?.load_address)
            }
            ["file", file] => Figure::Count(self.read(file)?.len() as u64),
            ["number", step, pattern] => self.number(step, pattern)?,
            ["sum", a, b] => Figure::Count(self.value(a)?.saturating_add(self.value(b)?)),
            ["difference", a, b] => {
                let (first, second) = (self.value(a)?, self.value(b)?);
                // The sentence around it says "more" or "less", and would now be wrong.
                let backwards = || format!("{a} ({first}) is less than {b} ({second})");
                Figure::Count(first.checked_sub(second).ok_or_else(backwards)?)
            }
            ["ratio", a, b] => Figure::Ratio(self.ratio(a, b)?),
            ["percent", a, b] => Figure::Count((self.ratio(a, b)? * 100.0).round() as u64),
            _ => return Err(format!("`{figure}` is none of: {FORMS}")),
        })
    }

    pub fn read(&self, file: &str) -> Result<Vec<u8>, String> {
        fs::read(self.folder.join(file)).map_err(|error| format!("{file}: {error}"))
    }

    pub fn firmware(&self, elf: &str) -> Result<Firmware, String> {
        Firmware::parse(Blob::new(self.read(elf)?)).map_err(|error| format!("{elf}: {error}"))
    }

    /// The address and the size of a section, or else of a symbol.
    fn locate(&self, elf: &str, name: &str) -> Result<(u64, u64), String> {
        let mut firmware = self.firmware(elf)?;
        match section(&firmware, name) {
            Ok(section) => return Ok((section.address, section.size)),
            Err(missing) if name.starts_with('.') => return Err(missing),
            Err(_) => {}
        }
        firmware
            .demangle(|names| self.toolchains.demangle_swift(names))
            .map_err(|it| it.to_string())?;
        let found: Vec<&Symbol> =
            firmware.find(name).into_iter().map(|index| &firmware.symbols[index]).collect();
        let first = found.first().ok_or_else(|| format!("{elf} has no symbol {name}"))?;
        if found.iter().any(|other| other.address != first.address) {
            return Err(format!("{name} could be {}", list(found.iter().map(|it| &it.mangled))));
        }
        Ok((first.address, first.size))
    }

    /// The number that the pattern's first group finds in a step's output.
    fn number(&self, step: &str, pattern: &str) -> Result<Figure, String> {
        let output = self.outputs.get(step).ok_or_else(|| format!("there is no step {step}"))?;
        let regex = Regex::new(&format!("(?m){pattern}")).map_err(|error| error.to_string())?;
        let found = regex.captures(output).and_then(|found| found.get(1));
        let found =
            found.ok_or_else(|| format!("no group of `{pattern}` matches in:\n{output}"))?;
        let digits = found.as_str().replace(',', "");
        let figure = match digits.strip_prefix("0x") {
            Some(hex) => u64::from_str_radix(hex, 16).map(Figure::Address),
            None => digits.parse().map(Figure::Count),
        };
        figure.map_err(|_| format!("`{digits}` is not a number"))
    }

    fn value(&self, name: &str) -> Result<u64, String> {
        match self.figures.get(name) {
            Some(Figure::Count(value) | Figure::Address(value)) => Ok(*value),
            Some(Figure::Ratio(_)) => Err(format!("{name} is a ratio, not a whole number")),
            None => name.parse().map_err(|_| format!("there is no figure {name} above this one")),
        }
    }

    fn ratio(&self, a: &str, b: &str) -> Result<f64, String> {
        match self.value(b)? {
            0 => Err(format!("{b} is zero")),
            divisor => Ok(self.value(a)? as f64 / divisor as f64),
        }
    }
}

fn section<'a>(firmware: &'a Firmware, name: &str) -> Result<&'a Section, String> {
    firmware.section(name).ok_or_else(|| {
        let names = list(firmware.sections.iter().map(|section| &section.name));
        format!("there is no section {name}, only {names}")
    })
}
