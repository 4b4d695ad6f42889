# yaml-language-server: $schema=../../exercise.schema.json
title: The cost of one interpolation
order: 3
minutes: 45
boards: [pico, esp32c6]
editable: [Trace.swift, CheapTrace.swift, answers.yaml]

builds:
  interpolated:
    sources: [Main.swift, Trace.swift]
  plain:
    like: interpolated
    from_starter: [Trace.swift]
  cheap:
    sources: [Main.swift, CheapTrace.swift]

cases:
  readings:
    fixed: ["3 1800\n", "0 0\n7 2000\n4294967295 4095\n"]
    patterns: ['([0-9]{1,3} [0-3]?[0-9]{1,3}\n){60}']
    count: 8

premises:
  - claim: "`plain` has no allocator"
    build: plain
    that:
      - absent: { names: [posix_memalign] }
  - claim: "`plain` is small, with none of String's code"
    build: plain
    that:
      - measure: { of: flash, at_most: 4000 }

questions:
  flash_growth:
    how: Run `bytelab build interpolated-trace`, then compare the ELFs of `plain` and `interpolated` with `llvm-size -A` or `bytelab diff`.
    expect:
      number: { of: flash, minus: { build: plain }, within_percent: 10 }
  ram_growth:
    how: Add .data and .bss in each of the two ELFs, and subtract.
    expect:
      number: { of: ram, minus: { build: plain }, within_percent: 10 }
  new_symbols:
    how: Compare the output of `llvm-nm --size-sort --print-size` for the two ELFs, or use `bytelab diff`.
    expect:
      new_symbols: { since: plain, at_least: 3, min_size: 200 }
  chain:
    how: Follow the calls in `llvm-objdump -d`, or use `bytelab why` with `--from trace`.
    expect:
      chain: { from: trace or main, to: posix_memalign }

checks:
  traces:
    claim: Trace.swift prints each reading
    that:
      - prints: { cases: readings }
    hints:
      - Only the text between the quotation marks in Trace.swift has to change.
      - In a Swift string literal, \(name) stands for the value of `name`.
  interpolates:
    claim: it builds each line as a String, which brings in the allocator
    needs: [traces]
    that:
      - prints: { cases: readings, calls: [logString] }
      - reaches: { from: trace or main, to: posix_memalign }
    advice: >-
      This half is about what an interpolation costs. Put the values into one string with \(...) and
      pass that to `log`. Keep the thrifty version for CheapTrace.swift.
  measured:
    claim: your answers say how much it grew, and by what
    needs: [interpolates]
    that:
      - answers: [flash_growth, ram_growth, new_symbols]
    hints:
      - "`bytelab build interpolated-trace` leaves an ELF for each board and build under build/."
      - Run `bytelab diff build/pico/plain/firmware.elf build/pico/interpolated/firmware.elf` in the exercise's folder.
  followed:
    claim: your chain leads from the trace to the allocator
    needs: [interpolates]
    that:
      - answers: [chain]
    hints:
      - Work backwards. What calls posix_memalign? What calls that?
      - Run `bytelab why build/pico/interpolated/firmware.elf posix_memalign --from trace`, and copy one name from each line.
  same_text:
    claim: CheapTrace.swift prints the same text
    build: cheap
    that:
      - prints: { cases: readings }
    hints:
      - The serial port does not care whether a line arrives in one piece or in six.
      - Serial.write takes a literal, and Serial.write(decimal:) a number. Remember what `log` puts round the message.
  cheap:
    claim: it adds at most 4,000 bytes of flash
    build: cheap
    needs: [same_text]
    that:
      # With a String still there, the figure and the largest symbols would answer the questions.
      - measure: { of: flash, minus: { build: plain }, at_most: 4000, secret: true }
    advice: >-
      Any String that is built while the program runs brings most of that code back. `bytelab diff` on
      the ELFs of `plain` and `cheap` shows what came in.
    hints:
      - Use no String at all. A literal that is passed as a StaticString is only bytes in flash.

goals:
  # Every program pays much the same for String, so the book gives those figures away. It has no such chain.
  - { title: Add the interpolation and measure it, points: 2, checks: [measured, followed] }
  - { title: Follow the chain to the allocator, points: 1, checks: [followed] }
  - { title: Get the same text cheaply, points: 2, checks: [cheap] }

failures:
  starter: { check: traces, says: differs }
  wrong/constant: { check: traces, says: differs }
  wrong/string-elsewhere: { check: interpolates, says: logString is never called }
  wrong/padding-array: { check: interpolates, says: logString is never called }
  wrong/branch-never-taken: { check: interpolates, says: logString is never called }
  wrong/copied-symbols: { check: measured, says: not in that build's ELF }
  wrong/from-the-book: { check: followed, says: does not refer directly }
  wrong/skipped-links: { check: followed, says: does not refer directly }
  wrong/still-a-string: { check: cheap, says: size in flash }
  wrong/unsigned-only: { check: same_text, says: differs }
