# yaml-language-server: $schema=../../exercise.schema.json
title: Blink a fault code
order: 1
minutes: 20
editable: [Blink.swift]

builds:
  yours:
    sources: [Blink.swift]

cases:
  codes:
    fixed: ["23\n", "7\n", "40\n", "99\n"]
    patterns: ['[1-9][0-9]?\n', '[1-9][0-9]\n']
    count: 10
    watch_ms: 13000

checks:
  announces:
    claim: it writes the code to the serial port, once
    that:
      - says: { input: "23\n", output: "fault 23\n", after_ms: 9000 }
      - says: { input: "68\n", output: "fault 68\n", after_ms: 1000 }
      - says: { input: "99\n", output: "fault 99\n", after_ms: 1000 }
    hints:
      - Board.swift lists what Serial can do. Nothing there adds a newline for you.
      - Write the line in three pieces, before the endless loop. A number needs `Serial.write(decimal:)`.
  flashes:
    claim: the LED flashes each code, over and over
    needs: [announces]
    that:
      - lights: { cases: codes, within_percent: 5 }
      - says: { input: "7\n", output: "fault 7\n", after_ms: 1000 }
      - says: { input: "40\n", output: "fault 40\n", after_ms: 1000 }
      # Long enough to stand for "for ever".
      - blinks: { input: "1\n", rounds: 30, within_percent: 5, pattern_ms: [150, 1500] }
    hints:
      - Write out the on and off times for 23, 7 and 40 on paper, then follow your code for each.
      - The pause is the whole dark time after the last flash, so no gap comes on top of it. And `1...n` traps when n is 0, while `0..<n` is just empty.
      - There are `code / 10 + code % 10` flashes. Loop over them, make the first `code / 10` long, and after the last one wait for the pause instead of the gap.
  no-allocator:
    claim: it contains no allocator
    needs: [flashes]
    that:
      - absent: { names: [posix_memalign, =free, "*swift_allocObject*", "*swift_slowAlloc*"] }
    advice: An array that is built at run time, a String and a class instance all live on the heap, and so can a `var` that a closure or a nested function captures. One that the compiler moves to the stack can still bring in `free`, and the whole arena with it.
    hints:
      - Read the chain of references from the top. The last name that is yours is where the heap is asked for.
      - Nothing has to be stored. Work out each flash when it is due, and write text in pieces with no `\(...)`.
  small:
    claim: it fits in 3 KiB of flash
    needs: [flashes]
    that:
      - measure: { of: flash, at_most: 3072 }
    hints:
      - If the largest functions are not yours, ask which of your lines needs them.
      - String and floating point are the usual causes. Integers, literals and `Serial.write` are enough.

goals:
  - { title: Flash the code, points: 2, checks: [flashes] }
  - { title: Keep it small and off the heap, points: 1, checks: [no-allocator, small] }

failures:
  starter: { check: announces, says: fault 23 }
  wrong/always-23: { check: flashes, says: It should be 150 ms }
  wrong/closed-range: { check: flashes, says: trap }
  wrong/list-of-flashes: { check: no-allocator, says: still defines }
  wrong/ten-rounds: { check: flashes, says: to the end of the run }
