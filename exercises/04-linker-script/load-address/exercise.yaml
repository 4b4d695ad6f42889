# yaml-language-server: $schema=../../exercise.schema.json
title: Two addresses
order: 2
minutes: 25
editable: [sections.ld, answers.yaml]

builds:
  yours:
    sources: [thermostat.c]
  before:
    like: yours
    from_starter: [sections.ld]
  grown:
    like: yours
    sources: [later.c, thermostat.c]
    flags:
      link: { add: [--undefined=later_constants, --orphan-handling=warn] }
  more-zeros:
    like: grown
    flags:
      link: { add: [--undefined=later_zeros] }

cases:
  readings:
    fixed: ["t194\nt214\nt215\nt195\n"]
    patterns: ['([+-]?t(18|19|20|21|22)[0-9]\n){20}']
    count: 4

questions:
  copied_bytes:
    how: Run `bytelab build load-address`, then `llvm-nm -n` on the ELF of the build `before`. Which two symbols bound the copy?
    build: before
    expect:
      number: { of: { symbol_address: _edata }, minus: { of: { symbol_address: _sdata } } }
  copied_from:
    how: In the build `before`, find _sidata with `llvm-nm -n`, and look for that address in the output of `llvm-objdump -h --show-lma`.
    expect:
      choice:
        right: [b]
        wrong:
          a: Compare _sidata with the load address of .data.
          c: Something is stored at that address. Look at the section that follows .text.
          d: _sidata is at the end of .text, not at its start.
  huge_file:
    how: Compare the load addresses of .text and .data in the build `before`, and think what a file with no addresses in it can do about them.
    expect:
      choice:
        right: [c]
        wrong:
          a: objcopy leaves debug information out of a binary, and the whole ELF is far smaller than this file.
          b: objcopy never sees the script, and the file is much larger than the flash.
          d: Neither has any contents to store, and all of RAM is far smaller than this file.

premises:
  - claim: the linker does not store the starter's .data in flash
    build: before
    that:
      - section: { name: .data, in: ram, stored_in_flash: false }

checks:
  answers:
    claim: your answers explain what is wrong with the starter
    that:
      - answers: [copied_bytes, copied_from, huge_file]
    hints:
      - The column VMA is where a section runs, and LMA is where it is stored. Both tools print hexadecimal.
  stored:
    claim: the variables live in RAM, and their first values are stored in flash
    that:
      - links
      - symbol: { name: target, in: ram, stored_in_flash: true }
      - symbol: { name: tolerance, in: ram, stored_in_flash: true }
      - fits_chip
    hints:
      - Only flash is written when a board is programmed. Which part of the rule for .data says where its bytes are stored?
      - "`> RAM` gives the address at which a section runs. It takes a second region to store it somewhere else."
      - End the rule for .data with `> RAM AT> FLASH`.
  # Only a run shows whether _sidata is right: _sdata may lie in no section, and so have no load address.
  works:
    claim: the thermostat starts with the right settings, and follows every reading
    needs: [stored]
    that:
      - symbol: { name: _sidata, in: flash, aligned_to: 4 }
      - prints: { cases: readings }
    advice: >-
      _sidata must be where the first values are stored. Start-up copies only what lies between _sdata and _edata.
      Anything else in RAM, code included, is garbage unless it is cleared.
    hints:
      - Find _sidata with `llvm-nm -n`, and look for that address in the LMA column of `llvm-objdump -h`. Which section starts there?
      - Are target, tolerance and, if it is in RAM, heater_needed between _sdata and _edata?
      - Do not work out where the linker will store a section. Ask it, with LOADADDR.
  follows:
    claim: the script's symbols follow the variables when there are more
    needs: [works]
    build: grown
    that:
      - measure: { of: { symbol_address: _edata }, minus: { build: yours }, at_least: 4096 }
      - measure: { of: { symbol_address: _ebss }, build: more-zeros, minus: { build: yours }, at_least: 4096 }
      - prints: { cases: readings }
    advice: The build `grown` has more constants, and 8K more of each kind of variable; `more-zeros` has only the zeros. A number that is typed into a script is right for one program only.
    hints:
      - Let the linker do the counting. Take each symbol from the dot, or from ADDR, LOADADDR and SIZEOF.
  adopted:
    claim: the script still has a rule for .ramfunc
    needs: [follows]
    build: grown
    that:
      - has_rule: .ramfunc
    advice: The starter's script has one. A script that was written for another program does not know this one's sections.
    hints:
      - Run `bytelab reset load-address`, and mend the script that you were given.
  in_ram:
    claim: heater_needed runs from RAM, and the rest stays in flash
    needs: [adopted]
    that:
      - symbol: { name: heater_needed, in: ram, stored_in_flash: true }
      - symbol: { name: main, in: flash }
      - symbol: { name: heater_states, in: flash }
    hints:
      - Code that runs from RAM has the same problem as a variable with a first value, and the same cure.
      - An input section goes to the first rule that matches it, so move the pattern instead of adding a second one.
      - Put `*(.ramfunc)` between _sdata and _edata.

goals:
  - { title: Explain what you mended, points: 1, checks: [answers, adopted] }
  - { title: Give the variables their values, points: 2, checks: [adopted] }
  - { title: Run a function from RAM, points: 2, checks: [in_ram] }

failures:
  starter: { check: stored, says: never reach the chip }
  wrong/variables-in-flash: { check: stored, says: must lie in }
  wrong/copies-from-end-of-text: { check: works, says: _sidata must be where }
  wrong/function-left-in-flash: { check: in_ram, says: heater_needed is at }
  wrong/function-never-copied: { check: works, says: Start-up copies only }
  wrong/only-the-answers: { check: stored, says: never reach the chip }
  wrong/the-boards-script: { check: adopted, says: No rule of the script matches .ramfunc }
  wrong/end-of-data-typed-in: { check: follows, says: The address of _edata }
  wrong/end-of-bss-typed-in: { check: follows, says: The address of _ebss }
  wrong/source-typed-in: { check: follows, says: typed into a script }
  wrong/size-of-bss-typed-in: { check: follows, says: _ebss }
