# yaml-language-server: $schema=../../exercise.schema.json
title: -Osize against -O
order: 1
minutes: 35
boards: [pico, esp32c6]
editable: [Format.swift, answers.yaml]

builds:
  dump-Osize:
    sources: [Main.swift, Format.swift]
  dump-O:
    like: dump-Osize
    flags:
      swift: { omit: [-Osize], add: [-O] }
  counter-Osize:
    sources: [Counter.swift]
  counter-O:
    like: dump-O
    sources: [Counter.swift]

cases:
  registers:
    fixed: ["42 3735928559 0 4294967295\n"]
    patterns: ['(([1-3][0-9]{9}|[0-9]{1,9}) ){40}']
    count: 8

questions:
  text_Osize:
    how: Run `bytelab build osize-vs-o`, then `llvm-size -A` on firmware.elf of `dump-Osize`. Measure the ELF, not App.o.
    expect:
      number: { of: { section_size: .text }, within_percent: 3 }
  text_O:
    how: Run `llvm-size -A` on firmware.elf of `dump-O`. Measure again after any change to Format.swift.
    build: dump-O
    expect:
      number: { of: { section_size: .text }, within_percent: 3 }
  rodata_change:
    how: Subtract the size of .rodata in `dump-Osize` from its size in `dump-O`.
    build: dump-O
    expect:
      number: { of: { section_size: .rodata }, minus: { build: dump-Osize }, within: 8 }
  ram_change:
    how: Add .data and .bss in each ELF, and subtract. A section that is not listed has size 0.
    build: dump-O
    expect:
      number: { of: ram, minus: { build: dump-Osize }, within: 8 }
  smaller_dump:
    how: Compare .text in the two ELFs of your program.
    expect:
      smallest:
        -Osize: { of: { section_size: .text }, build: dump-Osize }
        -O: { of: { section_size: .text }, build: dump-O }
  smaller_counter:
    how: Run `llvm-size -A` on the ELFs of `counter-Osize` and `counter-O`. Do not go by the flags' names.
    expect:
      smallest:
        -Osize: { of: { section_size: .text }, build: counter-Osize }
        -O: { of: { section_size: .text }, build: counter-O }
  why:
    how: Compare the functions that are left in the two ELFs of the counter, with `bytelab diff`.
    expect:
      choice:
        right: [d]
        wrong:
          a: Both levels keep the overflow and bounds checks. It is -Ounchecked that removes them.
          b: The instruction set comes from the triple and the CPU flags, which are the same.
          c: The linker is given the same flags both times, and knows nothing of the level.

checks:
  works:
    claim: it prints every register, built either way
    that:
      - prints: { cases: registers }
    hints:
      - A hexadecimal digit is four bits. Shift the ones that you want to the bottom, and mask with 0xF.
      - "`for shift in stride(from: 28, through: 0, by: -4)` visits the digits from the left."
  same:
    claim: the build with -O prints the same
    build: dump-O
    needs: [works]
    that:
      - prints: { cases: registers }
  compared:
    claim: your answers compare the two builds, section by section
    needs: [same]
    that:
      - answers: [text_Osize, text_O, rodata_change, ram_change, smaller_dump]
    hints:
      - "`bytelab build osize-vs-o` leaves an ELF for each board and build under build/."
      - Run `llvm-size -A build/pico/dump-Osize/firmware.elf` in the exercise's folder. Without -A, `text` counts other sections too.
  counter:
    claim: your answers say which level wins for the counter, and how -O can
    that:
      - answers: [smaller_counter, why]
    hints:
      - Measure it. The two builds of Counter.swift are beside the others under build/.

goals:
  - { title: Write the two formatters, points: 1, checks: [same] }
  - { title: Compare the levels section by section, points: 2, checks: [compared] }
  - { title: Compare them on a second program, points: 1, checks: [counter, same] }

failures:
  starter: { check: works, says: differs }
  wrong/empty-functions: { check: works, says: differs }
  wrong/copied-numbers: { check: compared, says: "`text_O` is not within" }
  wrong/measured-the-object: { check: compared, says: "`text_Osize` is not within" }
  wrong/steered-sizes: { check: compared, says: "`text_Osize` is not within" }
  wrong/trusted-the-name: { check: counter, says: "`smaller_counter` is not" }
