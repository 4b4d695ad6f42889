# yaml-language-server: $schema=../../exercise.schema.json
title: Keep the promises of static
order: 3
minutes: 30
editable: [ram.rs, answers.yaml]

builds:
  yours:
    sources: [startup.rs, ram.rs, machine.rs]
  large:
    like: yours
    flags: { machine.rs: { add: [--cfg large] } }

cases:
  state:
    fixed: ["s"]
  sales:
    fixed: ["115s"]
    patterns: ['([1-6]{1,8}s){4}']
    count: 3
  restarts:
    fixed: ["15rs"]
    patterns: ['([1-6]{0,8}r{1,3}s){4}']
    count: 3
  large_state:
    build: large
    fixed: ["s"]
  large_restarts:
    build: large
    patterns: ['([1-9]{1,8}sr{1,3}s){4}']
    count: 3

questions:
  old_tutorial:
    how: Think about what the compiler is told by a reference, as opposed to a raw pointer.
    expect:
      choice:
        right: [b]
        wrong:
          a: Taking a reference reads nothing. The address is the right one.
          c: A cast between pointers never changes the address.
          d: An `extern` block only declares. It puts nothing in the object file.

checks:
  statics:
    claim: the statics start with their first values
    that:
      - prints: { cases: state }
    advice: The emulator fills RAM with 165 (0xa5) at power-on. Each symbol of the script is an address, and has no value of its own.
    hints:
      - One section has to be copied from flash, and one cleared. The script has symbols for the ends of each.
      - 'Declare the symbols as `static mut NAME: u8` in an `unsafe extern "C"` block, and take `&raw mut NAME`. A length is one `.addr()` minus another.'
      - 'Copy with `copy_from_nonoverlapping`, from `&raw const _sidata` to `&raw mut _sdata`, and clear with `write_bytes`. Work in bytes: nothing here is aligned.'
  large_statics:
    claim: they do so in the large build too
    build: large
    needs: [statics]
    that:
      - prints: { cases: large_state }
    advice: Take every address, length and value from the linker's symbols, so that the function suits any program.
    hints:
      - ram.rs should hold no price and no length.
  code:
    claim: the function in RAM runs
    needs: [statics]
    that:
      - prints: { cases: sales }
    advice: Selling a ticket calls check_digit, whose address is in RAM. Code gets there in the same way as data does.
    hints:
      - '`llvm-objdump -h` on the ELF shows which sections have a load address that differs from their address.'
      - Copy .ramcode too, from _siramcode.
  restarts:
    claim: a restart resets everything but the count of restarts
    needs: [code]
    that:
      - prints: { cases: restarts }
    advice: .noinit begins at the very next byte after .data, and ends at the byte before .bss.
    hints:
      - Look at the addresses with `llvm-nm -n`. Are the ends of the sections multiples of four?
      - Write exactly the bytes from each start symbol up to, but not including, its end symbol.
  large_restarts:
    claim: sales and restarts work in the large build too
    build: large
    needs: [restarts, large_statics]
    that:
      - prints: { cases: large_restarts }
    hints:
      - The sections have other lengths there. Take each from its two symbols.
  answer:
    claim: your answer finds the fault in the old tutorial
    that:
      - answers: [old_tutorial]
    hints:
      - What does the declaration say about the size of _sbss?

goals:
  - { title: Initialise the statics, points: 2, checks: [large_statics] }
  - { title: Load the code and spare .noinit, points: 2, checks: [large_restarts] }
  - { title: Explain the raw pointers, points: 1, checks: [answer, large_statics] }

failures:
  starter: { check: statics, says: differs }
  wrong/value-for-address: { check: statics, says: has no value of its own }
  wrong/values-written-out: { check: large_statics, says: differs }
  wrong/code-not-copied: { check: code, says: check_digit }
  wrong/whole-words: { check: restarts, says: differs }
