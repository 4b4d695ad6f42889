# yaml-language-server: $schema=../../exercise.schema.json
title: The first bytes, in Rust
order: 2
minutes: 35
boards: [pico, esp32c6]
editable: [pico.rs, esp32c6.rs]

builds:
  yours:
    script: "{board}.ld"
    flags: { link: { add: [--defsym=RAM_KIB=256] } }
    per_board:
      pico: { sources: [main.c, pico.rs], without: [vectors.c] }
      esp32c6: { sources: [main.c, core_start.c, esp32c6.rs], without: [boot.S] }
  less-ram:
    like: yours
    flags: { link: { add: [--defsym=RAM_KIB=100] } }

cases:
  numbers:
    fixed: ["1 2 3\n"]
    patterns: ['([1-9][0-9]{0,5}\n){6}']
    count: 2
  table_test:
    fixed: ["0\n"]

checks:
  placed:
    claim: your table or entry function is where the chip looks
    that:
      - links
    per_board:
      pico:
        - symbol: { name: =vector_table, section: .first }
        - measure: { of: { symbol_address: =vector_table }, equals: 0x10000100 }
      esp32c6:
        - symbol: { name: =_start, section: .first }
        - measure: { of: { symbol_address: =_start }, equals: 0x42000008 }
    advice: The linker removes what nothing refers to, unless it is in an input section that the script keeps. Compare the script with `llvm-objdump -h` on your object file.
    hints:
      - Each script names input sections. Which Rust attribute puts an item in one, and which gives it an exact name?
      - Give each item `#[unsafe(link_section = "...")]`. A private static that nothing uses never reaches the object file, unless it is `#[used]` or exported.
      - 'Pico: a static in .reset.table. ESP32-C6: a `#[used]` static of two u32 in .reset.header, and `_start` in .reset.code.'
  hands_over:
    claim: on the ESP32-C6, _start goes on to core_start
    needs: [placed]
    per_board:
      esp32c6:
        - reaches: { from: =_start, to: =core_start }
    advice: >-
      _start must jump to core_start, which turns interrupts off and sets the trap vector before it calls
      reset_handler. The linker removes core_start if nothing refers to it.
    hints:
      - In RISC-V assembly, `tail NAME` jumps to a function and does not come back.
  boots:
    claim: it boots, with the stack at _estack
    needs: [placed, hands_over]
    that:
      - prints: { cases: numbers }
    advice: The Pico loads its stack pointer from entry 0. The ESP32-C6 stays on the ROM's stack until an instruction of yours changes sp.
    hints:
      - Look at what you built. `llvm-objdump -s -j .first` shows the words, and `-d` the instructions.
      - 'Declare the linker symbol in an `unsafe extern "C"` block, and store `&raw const _estack`. Only assembly can set sp: use a naked function.'
      - 'A `#[repr(C)]` struct that holds a raw pointer needs `unsafe impl Sync`. The body of `_start` is `naked_asm!("la sp, _estack", "tail core_start")`.'
  handlers:
    claim: on the Pico, the other entries are in their places
    needs: [boots]
    per_board:
      pico:
        - prints: { cases: table_test }
    advice: The core finds a handler by its position alone, so the unused entries must be there too.
    hints:
      - Count the words in `llvm-objdump -s -j .first`, from 0x10000100.
      - 'An `Option<unsafe extern "C" fn()>` is one word, and `None` is zero. Only `#[repr(C)]` keeps the fields of a struct in order.'
  follows:
    claim: it boots with less RAM too
    build: less-ram
    needs: [boots]
    that:
      - prints: { cases: numbers }
    advice: Only the linker knows where RAM ends in this build. Use its symbol, and not a number.
    hints:
      - Both of your files should mention _estack.

goals:
  - { title: Boot both chips from Rust, points: 4, checks: [follows] }
  - { title: Complete the table, points: 1, checks: [handlers, follows] }

failures:
  starter: { check: placed, says: removes what nothing refers to }
  wrong/no-section: { check: placed, says: vector_table }
  wrong/header-dropped: { check: placed, says: _start }
  wrong/skips-core-start: { check: hands_over, says: must jump to core_start }
  wrong/stays-on-the-roms-stack: { check: boots, says: ROM's stack }
  wrong/reserved-words-left-out: { check: handlers, says: entry 4 is not zero }
  wrong/stack-top-as-number: { check: follows, says: Only the linker knows }
