# yaml-language-server: $schema=../../exercise.schema.json
title: A Rust library under a Swift program
order: 4
minutes: 35
editable: [decoder.rs, Handlers.swift, firmware.ld]

builds:
  display:
    sources: [Display.swift, Handlers.swift, decoder.rs]
    header: decoder.h
    script: firmware.ld
  logger:
    like: display
    sources: [logger.c, decoder.rs]

cases:
  readings:
    fixed: ["B2150\nA7\nZ4294967295\n"]
    patterns: ['([A-Z][0-9]{1,9}\n){15}']
    count: 3
  bad_bytes:
    fixed: ["B21x0\nA7\n"]
    patterns: ['(([A-Z][0-9]{1,6}|[A-Z][0-9]{0,3}[a-z][0-9]|[a-z]{1,3})\n){15}']
    count: 2
  overflows:
    fixed: ["C4294967296\nA7\n"]
    patterns: ['(([A-Z][0-9]{1,6}|[A-Z][1-9][0-9]{10}|[a-z])\n){15}']
    count: 2
  logged:
    build: logger
    fixed: ["A7\nB2x\nC4294967296\n"]
    patterns: ['(([A-Z][0-9]{1,9}|[A-Z][1-9][0-9]{10}|[A-Z][0-9][a-z])\n){15}']
    count: 3

checks:
  joined:
    claim: Swift calls the decoder, and the decoder calls Swift
    that:
      - links
      - symbol: { name: =decoder_feed, object: decoder.o }
      - symbol: { name: =on_reading, object: App.o }
    advice: Each function in decoder.h is defined in one language and only declared in the other. Both must use its C name.
    hints:
      - Run `bytelab build rust-meets-swift`, then `llvm-nm` on App.o and decoder.o. Every U in one needs a T in the other.
      - 'Export `feed` with `export_name` and `extern "C"`. Replace the stand-in `on_reading` with a declaration in an `unsafe extern "C"` block.'
      - 'In Swift, write `@_cdecl("on_reading") public func show(_ reading: Reading)`. The other stand-ins can stay until this works.'
  readings:
    claim: every reading arrives intact
    needs: [joined]
    that:
      - prints: { cases: readings }
    advice: Swift lays Reading out as decoder.h says. The linker does not check that Rust does the same, or that Rust calls the handler at all.
    hints:
      - If nothing is printed, the stand-in is still being called. If the fields are mixed up, read what rustc warns about in `bytelab build rust-meets-swift`.
      - Rust may reorder the fields of a struct, unless it has `#[repr(C)]`.
  overrides:
    claim: the display's own handler gets the bad bytes
    needs: [readings]
    that:
      - prints: { cases: bad_bytes }
    advice: The choice of handler has to be left to the linker, and the default must give way to a product's definition.
    hints:
      - Does `llvm-nm decoder.o` show on_bad_byte at all? A call to a function in the same crate is settled before the linker starts.
      - Declare the optional handlers as you did on_reading, and give them their default in firmware.ld. A plain assignment there overrides even a real definition.
      - Export default_handler, and write `PROVIDE(on_bad_byte = default_handler);` and its twin.
  defaults:
    claim: the default gets the display's overflows
    needs: [overrides]
    that:
      - prints: { cases: overflows }
      - absent: { names: [=on_overflow], object: App.o }
    advice: The display must leave overflows to the decoder's default_handler.
    hints:
      - The script can give on_overflow a default too.
  logger:
    claim: the logger makes the opposite choices, with the same decoder
    build: logger
    needs: [defaults]
    that:
      - prints: { cases: logged }
    advice: The decoder cannot know which handlers a product defines, so both optional ones need a default that gives way.
    hints:
      - Treat on_bad_byte and on_overflow alike, in decoder.rs and in firmware.ld.

goals:
  - { title: Call in both directions, points: 3, checks: [readings] }
  - { title: Give the optional handlers a default, points: 3, checks: [logger] }

failures:
  starter: { check: joined, says: decoder_feed }
  wrong/no-repr-c: { check: readings, says: differs }
  wrong/stand-ins-kept: { check: overrides, says: unhandled error }
  wrong/plain-assignment: { check: overrides, says: unhandled error }
  wrong/default-copied-into-swift: { check: defaults, says: must leave overflows }
  wrong/one-default: { check: logger, says: on_bad_byte }
