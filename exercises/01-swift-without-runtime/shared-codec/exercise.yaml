# yaml-language-server: $schema=../../exercise.schema.json
title: One decoder for firmware and app
order: 3
minutes: 40
editable: [Decoder.swift]

builds:
  firmware:
    sources: [Controller.swift, Packet.swift, Decoder.swift]
  no-board:
    sources: [Packet.swift, Decoder.swift]
    without: [Board.swift]
    header: no_board.h

cases:
  good:
    fixed: ["$T201F46", "$P00", "$Z4FFFFFFFFC", "noise $A17F7\n$C31234568"]
    # Each pair of digits adds up to 0 modulo 16, so the check digit follows from the rest.
    patterns:
      - '([a-z0-9 ]{0,2}\$[A-Z](00|1(1F|79|C4)1|2(00|2E|5B|88|D3){2}2|3(3D|6A|97|F1){3}3|4(4C|A6|B5|E2|00){4}4)){12}'
    count: 3
  damaged:
    fixed: ["$T201F47", "$t$@$[", "$T5$TA$T/", "$T2G$T20f$T1:$T1@$T100x", "$T20$P00", "$$T$T1$T10$T100$P00"]
    # One random check digit in sixteen is right.
    patterns:
      - '(\$[A-Z](0|1[0-9A-F]{2}|2[0-9A-F]{4}|3[0-9A-F]{6}|4[0-9A-F]{8})[0-9A-F]){80}'
      - '(\$[@-\[a]?[0-5]?[0-9A-Gaé]{0,9}\n?){40}'
    count: 8
  two-links:
    fixed: ["$T20|$P0|1F46|0"]
    patterns:
      - '(\$[A-Z]\|\$[A-Z]1\|2[0-9A-F]{2}\|[0-9A-F]{3}\|[0-9A-F]{3}\|?){30}'
    count: 3

checks:
  good:
    claim: it decodes good packets
    that:
      - prints: { cases: good }
    hints:
      - List what the decoder can be waiting for, and what it has to remember while it waits for each.
      - Give an enum one case for each part of a packet, with what is known so far as associated values. `feed` is then a switch that picks the next case.
      - While it reads the value it needs the kind, the value so far, the digits left and the sum. A length of 0 goes straight to the check. Keep the value in a UInt32, since Int is too small on a chip.
  damaged:
    claim: it names each problem, and recovers
    needs: [good]
    that:
      - prints: { cases: damaged }
    hints:
      - The output gives the position of the byte that caused each event. Count along the input to it.
      - Deal with `$` before the switch, because it means the same in every state but one. After any other problem, go back to waiting for a start.
  two-links:
    claim: two decoders do not disturb each other
    needs: [damaged]
    that:
      - prints: { cases: two-links }
    advice: In the input, each | switches to the other decoder. All that a decoder remembers must be inside it.
    hints:
      - Look for a global or a static variable.
  portable:
    claim: it compiles without the board, as in the app
    build: no-board
    needs: [two-links]
    that:
      - compiles
    hints:
      - The app has no Board.swift and no board.h. The decoder should only return what it finds, and leave the acting to its caller.
  no-allocator:
    claim: the firmware contains no allocator
    needs: [two-links]
    that:
      - absent: { names: [posix_memalign, =free, "*swift_allocObject*", "*swift_slowAlloc*"] }
    advice: An Array, a String, a class instance and an indirect enum all live on the heap. One that the compiler moves to the stack can still bring in `free`, and the whole arena with it.
    hints:
      - Does the decoder need the digits themselves, or only what they add up to?
      - Shift each digit into the value and add it to the sum as it arrives. Then there is nothing to store.
  small:
    claim: the firmware fits in 3 KiB of flash
    needs: [two-links]
    that:
      - measure: { of: flash, at_most: 3072 }
    hints:
      - Character and String know all of Unicode, and you pay for that. Compare bytes with `UInt8(ascii:)` instead.

goals:
  - { title: Decode good packets, points: 1, checks: [good] }
  - { title: Survive damage on two links, points: 2, checks: [two-links] }
  - { title: Fit both the app and the chip, points: 2, checks: [portable, no-allocator, small] }

failures:
  starter: { check: good, says: T = 0x000001f4 }
  wrong/no-check: { check: damaged, says: bad check }
  wrong/shared-state: { check: two-links, says: must be inside it }
  wrong/array-buffer: { check: no-allocator, says: still defines }
  wrong/class-on-the-stack: { check: no-allocator, says: still defines }
  wrong/uses-the-board: { check: portable, says: LED }
