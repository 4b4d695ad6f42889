# yaml-language-server: $schema=../../exercise.schema.json
title: Leave out what nobody calls
order: 3
minutes: 30
editable: [compile.flags, link.flags, frame.c, answers.yaml]

builds:
  yours:
    sources: [main.c, frame.c, codec.c]
    compiler: gcc
    linker: gnu
    flags:
      c:
        omit: [-Os, -ffunction-sections, -fdata-sections]
        from: compile.flags
        allow:
          - -O[0-3sgz]?|-g[0-3]?
          - -W[a-z][a-z0-9-]+(=[a-z0-9-]+)?|-w|-pedantic(-errors)?|-std=(c|gnu)[0-9x]{2}
          # Capitals only, so that no -D can rename a function or a table that must be gone.
          - -D[A-Z_][A-Z0-9_]*(=[0-9]+)?
          - -f(no-)?(function|data)-sections
      link:
        omit: [--gc-sections]
        from: link.flags
        allow:
          - --?(no-)?(print-)?gc-sections|--(no-)?fatal-warnings|--print-memory-usage|--cref
  before:
    like: yours
    from_starter: [compile.flags, link.flags, frame.c]

cases:
  readings:
    fixed: ["1 2 3\n", "0 0 0\n4294967295 4294967295 4294967295\n"]
    patterns: ['([0-9]{1,9} [0-9]{1,5} [1-3][0-9]{9}\n){15}']
    count: 6

premises:
  - claim: the starter's flags put the library's functions in one section, and its tables in another
    build: before
    that:
      - symbol: { name: =encode_base64, object: codec.o, section: .text }
      - symbol: { name: =base64_digits, object: codec.o, section: .rodata }

questions:
  level:
    how: Try it. Build with each level alone, then with both, and compare the sizes of codec.o.
    expect:
      choice:
        right: [b]
        wrong:
          a: If that were so, taking out the later level would change nothing. Does it?
          c: A level is one choice of settings, and the compiler runs once.
          d: GCC takes several levels without complaint, and does optimise.
  linker_alone:
    how: List the sections of codec.o in the build `before`, with `llvm-size -A`. Which of them does the program use?
    expect:
      choice:
        right: [d]
        wrong:
          a: The linker cannot cut a piece out of a section.
          b: Look at which section each function is in, and at what shares it.
          c: Look at which section each table is in, and at what shares it.

checks:
  explained:
    claim: your answers say what the starter's flags do
    build: before
    that:
      - answers: [level, linker_alone]
    hints:
      - "`bytelab build gc-sections` shows each command, and leaves the object files under build/."
  works:
    claim: it sends the same frames
    that:
      - prints: { cases: readings }
    hints:
      - The checker runs the linker itself, so link.flags takes the linker's own spelling, with no -Wl.
      - Try `echo 1 2 3 | bytelab run gc-sections --board pico`. The receiver expects Fletcher's checksum.
  functions:
    claim: the functions for base64 and calibration are gone
    needs: [works]
    that:
      - absent: { names: [=encode_base64, =calibrate] }
    advice: The linker drops only whole sections, and only when it is asked to.
    hints:
      - It takes a flag in each of the two files.
      - Run `llvm-size -A build/pico/yours/codec.o`. Has each function a section of its own?
  tables:
    claim: so are their tables
    needs: [functions]
    that:
      - absent: { names: [=base64_digits, =calibration_curve] }
    advice: A table stays for as long as it shares a section with one that is in use.
    hints:
      - The flag that splits up functions does nothing for variables and constants. They have their own.
  unreferenced:
    claim: CRC-32 and its table are gone
    needs: [tables]
    that:
      - absent: { names: [=crc32, =crc32_table] }
    advice: The linker keeps whatever live code refers to, even if it never runs. No flag here can change that.
    hints:
      - Run `bytelab why build/pico/yours/firmware.elf crc32_table`. Which link of that chain is yours?
      - codec.h offers more than one way to get the checksum that the meter needs.
  small:
    claim: it takes at most 1,400 bytes of flash
    needs: [unreferenced]
    that:
      - measure: { of: flash, at_most: 1400 }
    advice: The dead code has gone, so what is left is how the live code was compiled.
    hints:
      - Disassemble fletcher16. Is its loop still a loop?
      - Read the whole of the command that `bytelab build` shows for codec.c, and count the levels.

goals:
  - { title: Read the starter's flags, points: 1, checks: [explained, functions] }
  - { title: Let the linker drop dead code, points: 2, checks: [tables] }
  - { title: Cut the last reference, points: 1, checks: [unreferenced] }
  - { title: Meet the budget, points: 1, checks: [small] }

failures:
  starter: { check: functions, says: encode_base64 }
  wrong/linker-only: { check: functions, says: only whole sections }
  wrong/compiler-only: { check: functions, says: only when it is asked to }
  wrong/driver-spelling: { check: works, says: not among the flags }
  wrong/functions-only: { check: tables, says: base64_digits }
  wrong/still-dispatches: { check: unreferenced, says: even if it never runs }
  wrong/hopes-for-a-switch: { check: unreferenced, says: No flag here can change that }
  wrong/vendor-has-the-last-word: { check: small, says: how the live code was compiled }
  wrong/no-checksum: { check: works, says: differs }
  wrong/levels-add-up: { check: explained, says: the compiler runs once }
