# yaml-language-server: $schema=../../exercise.schema.json
title: Describe the chip
order: 1
minutes: 25
boards: [pico, esp32c6]
editable: [pico.ld, esp32c6.ld, layout.ld]

builds:
  yours:
    sources: [morse.c, startup.c]
    compiler: gcc
    linker: gnu
    script: "{board}.ld"
    without: [memory.ld, sections.ld]
    flags:
      link: { add: [--orphan-handling=warn] }
  grown:
    like: yours
    sources: [later.c, morse.c, startup.c]
    flags:
      link: { add: [--undefined=later_zeros] }

cases:
  letters:
    fixed: ["sos\n", "abcdefghijklmnopqrstuvwxyz\n"]
    patterns: ['[a-z ]{30,60}\n']
    count: 4

checks:
  links:
    claim: the program links with your scripts
    that: [links]
    hints:
      - Take the errors one at a time. A script has to declare each region that it uses, and define each symbol that no source file does.
      - "Put a MEMORY block in each board's script, with a line like `FLASH (rx) : ORIGIN = ..., LENGTH = ...` for each region."
      - In layout.ld, write `_sbss = .;` before the variables and `_ebss = .;` after them. Work out _estack from ORIGIN(RAM) and LENGTH(RAM).
  own:
    claim: the rules are your own
    needs: [links]
    that:
      - not_copied_from: sections.ld
    advice: Run `bytelab reset memory-map`, and write only the rules that this program needs.
    hints:
      - It needs a rule for code, one for constants and one for variables that start as zero. The chapter explains each.
  placed:
    claim: code and constants are in the chip's flash, and variables in its RAM
    needs: [own]
    that:
      - fits_chip
      - symbol: { name: main, in: flash }
      - symbol: { name: morse_codes, in: flash }
      - symbol: { name: times_practised, in: ram, stored_in_flash: false }
    advice: The linker believes your MEMORY block. The checker goes by the real chip.
    hints:
      - Run `bytelab build memory-map`, and compare what `llvm-objdump -h` shows for the ELF with the table in the task.
      - Each output section ends with the region that it goes in, `> FLASH` or `> RAM`.
  complete:
    claim: your rules match every section
    needs: [placed]
    that: [no_orphans]
    hints:
      - Compare the names in the message with your patterns. A pattern has to match the whole name.
      - "`*(.text)` does not match .text.main. `*(.text .text.*)` does, and the same goes for .rodata and .bss."
  stack:
    claim: the stack starts at the top of RAM
    needs: [links]
    that:
      - measure: { of: { symbol_address: _estack }, minus: { of: { start_of: ram } }, at_least: 258048 }
      - measure: { of: { symbol_address: _estack }, at_most: 100, percent_of: { of: { end_of: ram } } }
      - symbol: { name: _estack, aligned_to: 8 }
    advice: The stack grows downwards from _estack, towards your variables.
    hints:
      - A push first lowers the stack pointer and then stores, so _estack may be just past the last byte of RAM.
      - ORIGIN(RAM) and LENGTH(RAM) give the two numbers from your MEMORY block. Add them.
  works:
    claim: it boots, and counts every letter from zero
    needs: [complete, stack]
    that:
      - prints: { cases: letters }
    advice: RAM holds garbage at power-on. Start-up clears only what lies between _sbss and _ebss.
    hints:
      - Run `llvm-nm -n` on the ELF. Is times_practised between _sbss and _ebss?
      - The dot is the address reached so far, so it matters on which line you read it.
      - "Inside one output section: `_sbss = .;`, then `*(.bss .bss.*)`, then `. = ALIGN(4);`, then `_ebss = .;`."
  follows:
    claim: _sbss and _ebss follow the variables when there are more
    needs: [works]
    build: grown
    that:
      - measure: { of: { symbol_address: _ebss }, minus: { build: yours }, at_least: 4096 }
      - prints: { cases: letters }
    advice: The build `grown` has 8K more of variables. A number that is typed into a script is right for one program only.
    hints:
      - Let the linker do the counting. Take both symbols from the dot, or from ADDR and SIZEOF.
  lengths:
    claim: your regions are as long as the chip's memories
    needs: [follows]
    that:
      - measure: { of: { region_length: RAM }, at_least: 262144 }
    per_board:
      pico:
        - measure: { of: { region_length: FLASH }, equals: 2097152 }
        - measure: { of: { region_length: RAM }, at_most: 270336 }
      esp32c6:
        - measure: { of: { region_length: FLASH }, equals: 4194304 }
        - measure: { of: { region_length: RAM }, at_most: 524288 }
    advice: The linker can tell you that a program has outgrown the chip only if the lengths are true.
    hints:
      - The table gives last addresses, not lengths.
      - A length is the last address, less the first, plus one. The script can do that sum for you.

goals:
  - { title: Place everything and make it run, points: 3, checks: [follows] }
  - { title: Give the true lengths, points: 1, checks: [lengths] }

failures:
  starter: { check: links, says: _sbss }
  wrong/generous-lengths: { check: lengths, says: length of the region FLASH }
  wrong/another-chips-flash: { check: placed, says: has no memory }
  wrong/linker-guesses: { check: complete, says: does not mention }
  wrong/nothing-cleared: { check: works, says: differs }
  wrong/stack-at-the-bottom: { check: stack, says: _estack }
  wrong/the-boards-script: { check: own, says: is the board's sections.ld }
  wrong/end-typed-in: { check: follows, says: is 0 bytes }
  wrong/end-with-room-to-spare: { check: follows, says: is 0 bytes }
