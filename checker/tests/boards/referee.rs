//! Comparing a `registers.h` with a crate generated from the chip maker's own description.

use std::collections::BTreeMap;

use bytelab::files::stem_and_extension;
use regex::Regex;

use crate::support::firmware::{board, boards};

/// The value that a definition must have, by its name.
pub type Facts = Vec<(&'static str, u32)>;

/// The registers of a block as zeroed memory, so that the crate's accessors can be watched.
pub fn in_memory<Block>(_at: *const Block) -> &'static Block {
    // SAFETY: a register block holds only integers in cells, for which zero is a valid value.
    Box::leak(Box::new(unsafe { std::mem::zeroed() }))
}

/// The address of a register: `address!(UART0.fifo())`.
macro_rules! address {
    ($block:ident $(.$step:ident($($index:expr)?))+) => {{
        let block = $crate::boards::referee::in_memory($block::PTR);
        let offset = block$(.$step($($index)?))+.as_ptr().addr() - std::ptr::from_ref(block).addr();
        ($block::PTR.addr() + offset) as u32
    }};
}

/// The bits that change a field when it is read: `read_mask!(UART0.status(), rxfifo_cnt.bits)`.
macro_rules! read_mask {
    ($block:ident $(.$step:ident($($index:expr)?))+, $field:ident.$get:ident) => {{
        let register = $crate::boards::referee::in_memory($block::PTR)$(.$step($($index)?))+;
        let field_when = |word: u32| {
            // SAFETY: the register is ordinary memory that nothing else uses.
            unsafe { register.as_ptr().write(word) };
            register.read().$field().$get()
        };
        (0..32).map(|n| 1 << n).filter(|&bit| field_when(bit) != field_when(0)).sum::<u32>()
    }};
}

/// The bit that writing a flag sets, for flags that cannot be read.
macro_rules! write_mask {
    ($block:ident $(.$step:ident($($index:expr)?))+, $field:ident) => {{
        let register = $crate::boards::referee::in_memory($block::PTR)$(.$step($($index)?))+;
        // SAFETY: the register is ordinary memory, so any value may be written.
        unsafe { register.write_with_zero(|fields| fields.$field().bit(true)) }
    }};
}

pub(super) use {address, read_mask, write_mask};

/// Every definition in a `registers.h`. Any form but a number, `BIT` or `BITS` is refused.
fn definitions(header: &str) -> BTreeMap<String, u32> {
    let form = r"^#define +(\w+) +(?:0x(\w+)|(\d+)|BIT\((\d+)\)|BITS\((\d+), (\d+)\))(?: //.*)?$";
    let form = Regex::new(form).unwrap();
    let mut found = BTreeMap::new();
    for line in header.lines().filter(|line| line.contains("define")) {
        let parts = form.captures(line).unwrap_or_else(|| panic!("cannot referee `{line}`"));
        let number = |index| parts.get(index).map(|part| part.as_str().parse::<u32>().unwrap());
        let value = match (number(3), number(4), number(5).zip(number(6))) {
            (Some(value), ..) => value,
            (_, Some(bit), _) => 1 << bit,
            (.., Some((high, low))) => (low..=high).map(|bit| 1 << bit).sum(),
            _ => u32::from_str_radix(&parts[2], 16).unwrap(),
        };
        assert!(found.insert(parts[1].to_owned(), value).is_none(), "`{line}` is a repeat");
    }
    found
}

/// Fails unless the board's header defines exactly the names in `facts`, with their values.
pub fn assert_agrees(board_id: &str, facts: Facts) {
    let defined = definitions(&board(board_id).files["registers.h"].text());
    let unrefereed = defined.keys().filter(|&name| facts.iter().all(|fact| fact.0 != name));
    let mut problems: Vec<_> = unrefereed.map(|name| format!("{name} has no referee")).collect();
    for (name, expected) in &facts {
        match defined.get(*name) {
            Some(value) if value == expected => {}
            Some(value) => problems.push(format!("{name} is {value:#x}, not {expected:#x}")),
            None => problems.push(format!("{name} is not defined")),
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
#[should_panic(expected = "UART0_DR has no referee")]
fn a_definition_without_a_referee_fails() {
    assert_agrees("pico", Vec::new());
}

#[test]
#[should_panic(expected = "UART0_DR is 0x40034000, not 0x1")]
fn a_wrong_value_fails() {
    assert_agrees("pico", vec![("UART0_DR", 1)]);
}

#[test]
fn no_source_goes_round_the_header_with_an_address_of_its_own() {
    let peripheral = Regex::new(r"(?i)0x(18|40|60|d0|e0)[0-9a-f]{6}").unwrap();
    for (name, file) in boards().iter().flat_map(|board| &board.files) {
        if matches!(stem_and_extension(name).1, "c" | "S" | "h" | "swift") && name != "registers.h"
        {
            assert!(!peripheral.is_match(&file.text()), "{name} holds a register's address");
        }
    }
}
