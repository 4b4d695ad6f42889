# yaml-language-server: $schema=../../exercise.schema.json
title: The price of formatting
order: 5
minutes: 40
boards: [pico, esp32c6]
editable: [report.rs, answers.yaml]

builds:
  yours:
    sources: [main.c, report.rs]
  before:
    like: yours
    from_starter: [report.rs]
  silent:
    like: before
    flags: { rust: { add: [--cfg silent] } }

cases:
  readings:
    build: before
    fixed:
      - "2 4870\n1 3300\n3 12005\n"
      - "0 0\n0 65535\n3 0\n0 999\n0 1000\n0 1200\n0 1201\n1 3299\n1 3310\n3 9999\n3 10000\n4 5\n1 70000\n"
    patterns: ['([0-3] [1-9][0-9]{0,3}\n|[0-4] [1-6][0-9]{4}\n|0 1[01][0-9]{2}\n|1 3[1-4][0-9]{2}\n|2 (49|50)[0-9]{2}\n|3 (119|120)[0-9]{2}\n){30}']
    count: 4

premises:
  - claim: the starter holds functions of core::fmt, even in the build `silent`
    build: silent
    that:
      - measure: { of: { symbol_count: "*core::fmt::*" }, at_least: 1 }

questions:
  printing_bytes:
    how: Run `bytelab build rust-fmt`, then `llvm-size` on the two ELF files. Flash is text plus data.
    build: before
    expect:
      number: { of: flash, minus: { build: silent }, within_percent: 10 }
  still_there:
    how: Pick one of them from `llvm-nm --demangle` on the ELF of the build `silent`, and ask `bytelab why` about it.
    expect:
      choice:
        right: [d]
        wrong:
          a: Then both builds would hold the same functions of core. Compare them.
          b: Look for Level among the symbols of that build.
          c: Look for Serial among the symbols of that build.

checks:
  cost:
    claim: your answer gives the cost of the printing
    that:
      - answers: [printing_bytes]
    hints:
      - The two boards have different figures. Measure both.
  still_there:
    claim: your answer says why formatting stays without write!
    that:
      - answers: [still_there]
    hints:
      - Which functions of core does `report` call in that build, and why would they want to print a number?
  same:
    claim: it prints the same rows
    that:
      - prints: { cases: readings }
    hints:
      - 'Run the starter to see what each format means. `{:>+7}` always has a sign, which counts towards the width, and `{:#06x}` counts its 0x.'
      - Fill a small array of spaces with digits from the right, then send the part that you need.
  no_fmt:
    claim: nothing from core::fmt is left
    needs: [same]
    that:
      - absent: { names: ["core::fmt::*", "<core::fmt::*", "*core::fmt::*>::fmt"] } # not your own write_str or fmt
    advice: Formatting comes in with write!, and also with anything else that has a message to put together.
    hints:
      - '`bytelab why` on your ELF shows what still refers to each of these.'
      - Look at `llvm-nm --undefined-only --demangle report.o`. Every function there with `panic` or `fail` in its name stands for a check that rustc could not remove.
      - Use `get`, `match` or an iterator where you index or slice, and let the panic handler ignore its argument.
  small:
    claim: it takes at most 2,500 bytes of flash
    needs: [no_fmt]
    that:
      - measure: { of: flash, at_most: 2500 }
    hints:
      - One routine can write all four numbers, and 32 bits are enough for each.

goals:
  - { title: Measure the formatting, points: 1, checks: [cost, no_fmt] }
  - { title: Find its other way in, points: 1, checks: [still_there, no_fmt] }
  - { title: Do without it, points: 4, checks: [small] }

failures:
  starter: { check: no_fmt, says: Formatting comes in }
  wrong/still-indexes: { check: no_fmt, says: Formatting comes in }
  wrong/no-leading-zeros: { check: same, says: differs }
  wrong/prints-nothing: { check: same, says: differs }
