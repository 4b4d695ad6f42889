# yaml-language-server: $schema=../../exercise.schema.json
title: Count the set bits
order: 1
minutes: 15
editable: [bits.c, answers.yaml]

builds:
  yours:
    sources: [main.c, bits.c]
  before:
    like: yours
    from_starter: [bits.c]

cases:
  numbers:
    fixed: ["5\n", "0 4294967295\n"]
    patterns: ['([0-9]{1,9}\n){40}']
    count: 6

premises:
  - claim: the compiler keeps the starter's table
    build: before
    that:
      - measure: { of: ram, at_least: 1024 }

questions:
  table_bytes:
    how: Run `bytelab build`, then `llvm-nm --print-size` on the ELF of the build `before`.
    build: before
    expect:
      number: { of: { symbol_size: bits_in } }

checks:
  answers:
    claim: your answer gives the size of the starter's table
    that:
      - answers: [table_bytes]
    hints:
      - llvm-nm prints sizes in hexadecimal.
  works:
    claim: it counts the bits of every number
    that:
      - prints: { cases: numbers }
  small:
    claim: it uses less than 1 KB of RAM
    needs: [works]
    that:
      # Without `secret`, the message would give away the table's size.
      - measure: { of: ram, at_most: 1023, secret: true }
    hints:
      - A number's bits can be counted without a table.

goals:
  # An answer earns its point only together with the work that it is about.
  - { title: Measure the table, points: 1, checks: [answers, small] }
  - { title: Do without it, points: 2, checks: [small] }

failures:
  starter: { check: small, says: static RAM }
  wrong/deleted-feature: { check: works, says: differs }
