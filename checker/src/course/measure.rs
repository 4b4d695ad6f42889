//! The numbers that can be read off a build, for claims and questions alike.

use std::fmt;

use schemars::JsonSchema;
use serde::Deserialize;

use super::symbol::SymbolName;

/// A number that a build has.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// Bytes stored in flash.
    Flash,
    /// Bytes of RAM that sections take.
    Ram,
    /// 0 if there is no such section.
    SectionSize(String),
    SectionAddress(String),
    SectionLoadAddress(String),
    SymbolSize(SymbolName),
    SymbolAddress(SymbolName),
    SymbolLoadAddress(SymbolName),
    /// How many different symbols match.
    SymbolCount(SymbolName),
    /// How many bodies one generic has.
    Bodies(SymbolName),
    /// How many bodies all generics have beyond one each.
    ExtraBodies,
    /// By how many bytes the linker found a region too small.
    Overflow(String),
    /// A region's length, as the linker read it from the script.
    RegionLength(String),
    /// The deepest stack on a set of cases.
    Stack(String),
    /// The size of the flash image as a file.
    ImageSize(ImageFormat),
    /// The 32-bit word at this offset of the flat image.
    ImageWord(u32),
    /// The first address of one of the chip's real memories.
    StartOf(Place),
    /// The first address past one of the chip's real memories.
    EndOf(Place),
    /// A figure that follows from the source.
    Constant(i64),
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ImageFormat {
    Bin,
    Uf2,
    Hex,
}

/// One of the chip's real memories.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Flash,
    Ram,
}

/// A measure of one build, or the difference between two.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Quantity {
    pub of: Measure,
    /// The check's build, if left out.
    pub build: Option<String>,
    pub minus: Option<Other>,
}

/// A second number. What is left out is the same as for the first.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Other {
    pub of: Option<Measure>,
    pub build: Option<String>,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Flash => "flash",
            Self::Ram => "RAM",
        })
    }
}

impl Measure {
    /// Whether it is written in hexadecimal and is no count of bytes.
    pub fn is_address(&self) -> bool {
        match self {
            Self::SectionAddress(_)
            | Self::SectionLoadAddress(_)
            | Self::SymbolAddress(_)
            | Self::SymbolLoadAddress(_)
            | Self::ImageWord(_)
            | Self::StartOf(_)
            | Self::EndOf(_) => true,
            Self::Flash
            | Self::Ram
            | Self::SectionSize(_)
            | Self::SymbolSize(_)
            | Self::SymbolCount(_)
            | Self::Bodies(_)
            | Self::ExtraBodies
            | Self::Overflow(_)
            | Self::RegionLength(_)
            | Self::Stack(_)
            | Self::ImageSize(_)
            | Self::Constant(_) => false,
        }
    }
}
