//! The kinds of archive and of compression, and a reader for each.

use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};

use bzip2::read::MultiBzDecoder;
use flate2::read::MultiGzDecoder;
use lzma_rs::decompress::{Options, UnpackedSize};
use ruzstd::decoding::{FrameDecoder, StreamingDecoder};
use xz4rust::XzDecoder;

/// What `xz -9` needs, twice over.
const DICTIONARY_BYTES: usize = 128 << 20;

/// A zip, or a tarball with its compression.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    Zip,
    Plain,
    Gzip,
    Bzip2,
    Xz,
    Zstd,
}

impl Packing {
    /// By content, because people rename archives and browsers unpack the outer layer of some.
    /// Also gives the bytes that it took to tell.
    pub fn of(reader: &mut dyn Read) -> io::Result<(Self, Vec<u8>)> {
        let mut start = Vec::new();
        reader.take(262).read_to_end(&mut start)?;
        let packing = match start.as_slice() {
            _ if start.get(257..) == Some(b"ustar") && !start.starts_with(b"PK\x03") => Self::Plain,
            [b'P', b'K', 3 | 5 | 7, ..] => Self::Zip,
            [0x1f, 0x8b, ..] => Self::Gzip,
            [b'B', b'Z', b'h', ..] => Self::Bzip2,
            [0xfd, b'7', b'z', b'X', b'Z', ..] => Self::Xz,
            [0x28, 0xb5, 0x2f, 0xfd, ..] => Self::Zstd,
            _ => return Err(io::Error::other("it is not a zip or a tarball")),
        };
        Ok((packing, start))
    }

    /// What `packed` holds. A checksum is tested when the end is reached.
    pub fn decoder<'a>(self, packed: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
        let packed: Box<dyn Read + 'a> = Box::new(packed);
        Ok(match self {
            Self::Zip | Self::Plain => packed,
            Self::Gzip => Box::new(MultiGzDecoder::new(packed)),
            Self::Bzip2 => Box::new(MultiBzDecoder::new(packed)),
            Self::Xz => {
                let decoder = XzDecoder::in_heap_with_alloc_dict_size(4096, DICTIONARY_BYTES);
                Box::new(Xz { packed: BufReader::new(packed), decoder: Some(decoder) })
            }
            Self::Zstd => Box::new(Zstd(StreamingDecoder::new(packed).map_err(io::Error::other)?)),
        })
    }
}

/// A zip's entry of `size` bytes in the LZMA method. This decoder cannot stream.
pub fn lzma(packed: impl Read, size: u64) -> io::Result<Cursor<Vec<u8>>> {
    let (mut packed, mut bytes) = (BufReader::new(packed), Vec::new());
    // The encoder's version, and the length of the properties that follow.
    packed.read_exact(&mut [0; 4])?;
    let options =
        Options { unpacked_size: UnpackedSize::UseProvided(Some(size)), ..Options::default() };
    lzma_rs::lzma_decompress_with_options(&mut packed, &mut bytes, &options)
        .map_err(io::Error::other)?;
    Ok(Cursor::new(bytes))
}

/// Fails at the end of a zip's entry unless it had the `expected` CRC-32.
pub struct Checked<R> {
    pub reader: flate2::CrcReader<R>,
    pub expected: u32,
}

impl<R: Read> Read for Checked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.reader.read(buffer)? {
            0 if !buffer.is_empty() && self.reader.crc().sum() != self.expected => Err(damaged()),
            length => Ok(length),
        }
    }
}

/// The crate's own reader cannot borrow its input.
struct Xz<R> {
    packed: R,
    decoder: Option<Box<XzDecoder<'static>>>,
}

impl<R: BufRead> Read for Xz<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = self.decoder.as_mut().filter(|_| !buffer.is_empty()) {
            let input = self.packed.fill_buf()?;
            if input.is_empty() {
                return Err(ErrorKind::UnexpectedEof.into());
            }
            let step = decoder.decode(input, buffer).map_err(io::Error::other)?;
            self.packed.consume(step.input_consumed());
            self.decoder.take_if(|_| step.is_end_of_stream());
            if step.output_produced() > 0 {
                return Ok(step.output_produced());
            }
        }
        Ok(0)
    }
}

/// The crate leaves it to its caller to compare the checksums.
struct Zstd<R: Read>(StreamingDecoder<R, FrameDecoder>);

impl<R: Read> Read for Zstd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (length, frame) = (self.0.read(buffer)?, &self.0.decoder);
        let differs = |stated| Some(stated) != frame.get_calculated_checksum();
        if length == 0 && !buffer.is_empty() && frame.get_checksum_from_data().is_some_and(differs)
        {
            return Err(damaged());
        }
        Ok(length)
    }
}

fn damaged() -> io::Error {
    io::Error::new(ErrorKind::InvalidData, "its checksum is wrong")
}
