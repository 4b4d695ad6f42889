//! Finding what to run: an exercise, or a file in one of four formats.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use crate::analysis::LARGEST_FILE;
use crate::board::{Board, first_with_room};
use crate::chip::ERASED;
use crate::cli::{Global, desk, elf};
use crate::course::Course;
use crate::emulator;
use crate::files::{self, Blob};
use crate::firmware::{Firmware, Image, Machine, uf2_family};
use crate::text::{list, thousands};

pub struct Program {
    pub board: Board,
    pub image: Blob,
    pub elf: Option<Firmware>,
    file: Blob,
    path: Option<PathBuf>,
}

impl Program {
    pub fn find(name: &str, board: Option<&str>, global: &Global) -> anyhow::Result<Self> {
        let path = Path::new(name);
        let looks_like_file = path.is_file() || path.extension().is_some();
        let course = if looks_like_file { global.boards_only() } else { global.course() }?;
        let board = board.map(|id| course.board(id)).transpose()?;
        if !looks_like_file && (!path.exists() || course.exercise(name).is_ok()) {
            return Self::from_exercise(name, board, &course);
        }
        ensure!(
            !path.is_dir(),
            "{name} is a folder; give an exercise's id, or an ELF, UF2, BIN or HEX file"
        );
        let program = read(path).and_then(|file| Self::from_file(file, board, &course));
        Ok(Self {
            path: Some(path.into()),
            ..program.with_context(|| format!("cannot run {name}"))?
        })
    }

    fn from_exercise(id: &str, chosen: Option<&Board>, course: &Course) -> anyhow::Result<Self> {
        let exercise = course.exercise(id)?;
        let chosen =
            chosen.map(|board| desk::board_for(course, exercise, &board.id)).transpose()?;
        let usual = course.boards_of(exercise).next();
        let board = chosen.or(usual).context("the exercise is for no board")?;
        if chosen.is_none() {
            writeln!(anstream::stderr(), "Running on the {}; --board picks another.", board.title)?;
        }
        let elf = desk::elf_of(course, exercise, board)?;
        Self::from_file(elf, Some(board), course).with_context(|| format!("cannot run {id}"))
    }

    fn from_file(file: Blob, chosen: Option<&Board>, course: &Course) -> anyhow::Result<Self> {
        let bytes = file.bytes();
        let find = |size, fits: &dyn Fn(&Board) -> bool| pick(chosen, course, size, fits);
        let holding = |image: &Image| {
            find(image.bytes.len() as u64, &|board| board.memory.flash.contains(image.origin))
        };
        let (board, image, elf) = if bytes.starts_with(b"\x7fELF") {
            let elf = Firmware::parse(file.clone())?;
            ensure!(!elf.relocatable, "it is an object file; link it into a program first");
            let board = find(elf.flash_bytes(), &|board| {
                Machine::of(board.chip) == elf.architecture.machine
            })?;
            (board, elf.flash_image(board.memory.flash)?, Some(elf))
        } else if bytes.starts_with(b"UF2\n") {
            let image = Image::from_uf2(bytes)?;
            let board = match Image::family_of_uf2(bytes) {
                Some(family) => {
                    find(image.bytes.len() as u64, &|board| uf2_family(board.chip) == family)?
                }
                None => holding(&image)?,
            };
            (board, image, None)
        } else if is_hex(bytes) {
            let image = Image::from_hex(bytes)?;
            let is_bare = image.origin == 0;
            let board = if is_bare { bare(&image.bytes, chosen, course) } else { holding(&image) };
            (board?, image, None)
        } else {
            (bare(bytes, chosen, course)?, Image { origin: 0, bytes: bytes.to_vec() }, None)
        };
        Ok(Self { image: in_flash(image, board)?, elf, file, path: None, board: board.clone() })
    }

    /// The ELF's file, if there is an ELF. One that has no file is saved in `folder`.
    pub fn elf_path(&self, folder: &Path) -> std::io::Result<Option<PathBuf>> {
        let path = self.path.clone().unwrap_or_else(|| folder.join("firmware.elf"));
        if self.path.is_none() {
            std::fs::write(&path, self.file.bytes())?;
        }
        Ok(self.elf.as_ref().map(|_| path))
    }

    /// Makes Swift names readable, if there is a Swift toolchain to do it.
    pub fn demangle(&mut self) {
        if let Some(firmware) = &mut self.elf {
            elf::demangle(firmware, std::slice::from_ref(&self.board));
        }
    }
}

fn read(path: &Path) -> anyhow::Result<Blob> {
    let bytes = files::read_file(path, LARGEST_FILE)?;
    ensure!(!bytes.is_empty(), "it is empty");
    Ok(Blob::new(bytes))
}

fn is_hex(bytes: &[u8]) -> bool {
    let start = crate::text::decode(&bytes[..bytes.len().min(64)]);
    let record = start.trim_start().strip_prefix(':').unwrap_or_default();
    record.chars().take_while(char::is_ascii_hexdigit).count() >= 10
}

/// The board that was asked for, if the file `fits` it, or else the first that it fits.
fn pick<'a>(
    chosen: Option<&'a Board>,
    course: &'a Course,
    size: u64,
    fits: &dyn Fn(&Board) -> bool,
) -> anyhow::Result<&'a Board> {
    match (chosen, first_with_room(course.boards.iter().filter(|board| fits(board)), size)) {
        (Some(chosen), _) if fits(chosen) => Ok(chosen),
        (None, Some(fitting)) => Ok(fitting),
        (Some(chosen), Some(fitting)) => {
            bail!("it is not for the {}; use --board {}", chosen.title, fitting.id)
        }
        (_, None) => {
            let titles = list(course.boards.iter().map(|board| &board.title));
            bail!("it is for none of the boards that can be emulated ({titles})")
        }
    }
}

/// The board for an image without addresses.
/// One that was asked for gets to refuse it in its own words.
fn bare<'a>(
    image: &[u8],
    chosen: Option<&'a Board>,
    course: &'a Course,
) -> anyhow::Result<&'a Board> {
    let recognised = course.boards.iter().filter(|board| emulator::recognises(board.chip, image));
    chosen.or_else(|| first_with_room(recognised, image.len() as u64)).with_context(|| {
        let ids = list(course.boards.iter().map(|board| &board.id));
        format!(
            "it is not an ELF, UF2 or HEX file, nor an image that a boot ROM would accept; \
             to see why not, name the board with --board ({ids})"
        )
    })
}

/// The image from the start of flash. Espressif's tools give offsets in flash, not addresses.
fn in_flash(image: Image, board: &Board) -> anyhow::Result<Blob> {
    let flash = board.memory.flash;
    let offset =
        if flash.contains(image.origin) { image.origin - flash.origin } else { image.origin };
    ensure!(
        offset.saturating_add(image.bytes.len() as u64) <= flash.length,
        "its {} bytes from {:#010x} do not lie within the {}'s flash ({:#010x} to {:#010x})",
        thousands(image.bytes.len() as u64),
        image.origin,
        board.title,
        flash.origin,
        flash.end()
    );
    Ok(Blob::new([vec![ERASED; offset as usize], image.bytes].concat()))
}
