# yaml-language-server: $schema=../../exercise.schema.json
title: Sections that nobody asked for
order: 6
minutes: 30
boards: [pico, esp32c6]
editable: [sections.ld, answers.yaml]

builds:
  yours:
    sources: [Scale.swift, load_cell.c]
    header: load_cell.h
    flags:
      link: { add: [--orphan-handling=warn] }
    per_board:
      esp32c6:
        # Some versions of clang use small data unasked, and some do not.
        flags:
          c: { add: [-msmall-data-limit=8] }
  grown:
    like: yours
    sources: [Scale.swift, later.c, load_cell.c]
    flags:
      link: { add: [--undefined=later_constants] }
  more-zeros:
    like: grown
    flags:
      link: { add: [--undefined=later_zeros] }

cases:
  weighings:
    fixed: ["r400\nr400\nr400\nr400\nt\nr900\n", "t\nr1023\n?"]
    patterns: ['((r[0-9]{1,3}\n){3,6}t\n){4}']
    count: 4

questions:
  own_rule:
    how: Read reset_handler in the board's startup.c, and work out where that rule would put the variable.
    expect:
      choice:
        right: [d]
        wrong:
          a: The linker does store the value. Which code would copy it, and between which two symbols?
          b: Start-up clears only from _sbss to _ebss.
          c: A load address is a note in the ELF for the tools. It is not written into RAM.

premises:
  - claim: the linker gives the driver's orphans output sections of their own
    that:
      - section: { name: .lc.curve }
      - section: { name: .lc.offset }

checks:
  adopted:
    claim: the script places every section that takes room
    that: [links, no_orphans]
    hints:
      - For each section, ask whether the program reads it, whether it writes it, and whether it has first values. `llvm-readelf -S` on its object shows its flags.
      - Add each one to the rule that already treats its kind properly. The chapter has a table of the ones that compilers make.
      - .sdata goes with .data, and .sbss with .bss. .got can stay in flash. Unwinding tables and .swift_modhash go in /DISCARD/. For the two .lc sections, read load_cell.c.
  writable:
    claim: every variable is in RAM, and first values are stored in flash
    needs: [adopted]
    that:
      - symbol: { name: load_cell_offset, in: ram, stored_in_flash: true }
      - symbol: { name: load_cell_latest, in: ram, stored_in_flash: true }
      - symbol: { name: load_cell_next, in: ram }
      - fits_chip
    hints:
      - The driver's two sections have similar names, but only one of them is constant.
  works:
    claim: the scale weighs and tares correctly
    needs: [writable]
    that:
      - prints: { cases: weighings }
    advice: A rule gives a section an address, and no more. Whatever is in RAM must also lie in the range that start-up copies, or in the one that it clears.
    hints:
      - Run `llvm-objdump -h` on the ELF. Is any section in RAM outside both _sdata to _edata and _sbss to _ebss?
      - Put the pattern inside the rule for .data or .bss, between the two symbols, instead of giving it a rule of its own.
  follows:
    claim: the script's symbols follow the variables when there are more
    needs: [works]
    build: grown
    that:
      - measure: { of: { symbol_address: _edata }, minus: { build: yours }, at_least: 4096 }
      - measure: { of: { symbol_address: _ebss }, build: more-zeros, minus: { build: yours }, at_least: 4096 }
      - prints: { cases: weighings }
    advice: The build `grown` has more constants, and 8K more of each kind of variable; `more-zeros` has only the zeros. A number that is typed into a script is right for one program only.
    hints:
      - Let the linker do the counting. Take each symbol from the dot, or from ADDR, LOADADDR and SIZEOF.
  thrifty:
    claim: constants take no RAM, and zeros take no flash
    needs: [follows]
    that:
      - symbol: { name: load_cell_curve, in: flash }
      - symbol: { name: load_cell_next, stored_in_flash: false }
      - symbol: { name: load_cell_window, stored_in_flash: false }
      # Strings have no symbols. The variables take 28 bytes, and the help text alone is over the budget.
      # A heap or a stack that the script reserves is no waste, so only what is copied counts.
      - measure: { of: { symbol_address: _edata }, minus: { of: { symbol_address: _sdata } }, at_most: 128 }
    advice: Anything works in .data, but it is paid for twice, in flash and in RAM. That goes for code and strings too, which `llvm-objdump -h` counts in the size of .data.
    hints:
      - What is never written belongs with .rodata, and what starts as zero belongs with .bss.
  answers:
    claim: your answer says what a rule of its own would do
    that:
      - answers: [own_rule]

goals:
  - { title: Place every section and make it run, points: 3, checks: [follows] }
  - { title: Waste nothing, points: 1, checks: [thrifty] }
  - { title: Say what a rule does not do, points: 1, checks: [answers, follows] }

failures:
  starter: { check: adopted, says: .lc.offset }
  wrong/only-the-pico: { check: adopted, says: .sbss }
  wrong/driver-in-flash: { check: writable, says: load_cell_offset is at }
  wrong/named-but-not-copied: { check: works, says: differs }
  wrong/all-in-data: { check: thrifty, says: load_cell_curve is at }
  wrong/strings-in-data: { check: thrifty, says: at most 128 bytes }
  wrong/small-zeros-stored: { check: thrifty, says: takes room in flash }
  wrong/only-the-answers: { check: adopted, says: .lc.offset }
  wrong/the-boards-script: { check: adopted, says: .lc.offset }
  wrong/end-of-data-typed-in: { check: follows, says: The address of _edata }
  wrong/size-of-bss-typed-in: { check: follows, says: _ebss }
