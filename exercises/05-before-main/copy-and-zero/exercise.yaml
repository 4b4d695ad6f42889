# yaml-language-server: $schema=../../exercise.schema.json
title: Copy and zero
order: 2
minutes: 25
editable: [startup.c]

builds:
  yours:
    sources: [main.c, ram_check.c, startup.c]
    flags:
      link: { add: [--wrap=reset_handler] }
  bytes:
    like: yours
    sources: [bytes.c, ram_check.c, startup.c]
  empty:
    like: yours
    sources: [empty.c, ram_check.c, startup.c]

cases:
  customers:
    fixed: ["?", "b0 b2 ?"]
    patterns: ['((b[0-4] ){1,8}\?){3}']
    count: 4

premises:
  - claim: the variables of bytes.c start at an odd address
    build: bytes
    that:
      - measure: { of: { symbol_address: _data_start }, minus: { of: { symbol_address: _ram_start } }, equals: 5 }

checks:
  sells:
    claim: the machine starts with its prices and stock, and no sales
    that:
      - links
      - prints: { cases: customers }
    advice: >-
      sections.ld is not yours to change, so the handler has to cope with sections at any address.
      `echo '!' | bytelab run copy-and-zero --board BOARD` says which byte of which section is wrong.
    hints:
      - Prices and stock are in .data, and sales are in .bss. sections.ld defines a symbol at each end of both, and one more for where the values of .data are stored.
      - Declare each as `extern uint8_t name[];`, and the name is its address. One loop copies from flash, and another writes zeros.
      - The board's own loops move words, which its script makes safe. This script does not. Copy bytes from _data_load to _data_start until you reach _data_end.
  records:
    claim: the records around the variables are untouched
    needs: [sells]
    that:
      - says:
          input: "!"
          output: &all_is_well |
            .data: ok
            .bss: ok
            record before .data: ok
            record after .data: ok
            record after .bss: ok
    advice: Start-up may write to .data and .bss, and to nothing before, between or after them.
    hints:
      - Does _data_end name the last byte of .data, or the first byte that is not in it?
      - Stop before the end symbol. If you move more than a byte at a time, the last step can go past it.
  bytes:
    claim: it works when no section starts on a word
    needs: [records]
    build: bytes
    that:
      - says: { output: *all_is_well }
    advice: This is the build `bytes`. Its sections have other sizes, and odd addresses. sections.ld is not yours to change, so the handler has to cope with them.
    hints:
      - Take every address and length from the script's symbols, and assume nothing about their alignment.
  empty:
    claim: it works for a program with no variables
    needs: [records]
    build: empty
    that:
      - says: { output: *all_is_well }
    advice: This is the build `empty`, in which each section's start and end are the same address.
    hints:
      - How many times does each of your loops run when there is nothing to do?
      - Test before the first byte, and compare with `<`. A compiler may assume that two different variables never have equal addresses.

goals:
  - { title: Give every variable its first value, points: 2, checks: [sells] }
  - { title: Touch nothing else, points: 1, checks: [records] }
  - { title: Work for any program, points: 1, checks: [bytes, empty] }

failures:
  starter: { check: sells, says: price 120 }
  wrong/no-zeroing: { check: sells, says: sold 0 }
  wrong/from-end-of-text: { check: sells, says: price 120 }
  wrong/whole-words: { check: sells, says: reset_handler }
  wrong/prints-the-report: { check: sells, says: differs }
  wrong/one-too-many: { check: records, says: "record after .data: byte 1" }
  wrong/wipe-everything: { check: records, says: "record before .data: byte 1" }
  wrong/words-then-bytes: { check: bytes, says: not a multiple of 4 }
  wrong/tests-too-late: { check: empty, says: "record after .data: byte 1" }
  wrong/the-boards-handler: { check: sells, says: _sidata }
