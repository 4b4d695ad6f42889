# yaml-language-server: $schema=../../exercise.schema.json
title: Smaller, and dead
order: 3
minutes: 20
boards: [pico, esp32c6]
editable: [layout.ld, answers.yaml]

builds:
  yours:
    sources: [main.c, checksums.c]
    compiler: gcc
    linker: gnu
    script: "{board}.ld"
    without: [memory.ld, sections.ld]
    flags:
      link: { add: [--print-gc-sections] }
  no_boot:
    like: yours
    without: [memory.ld, sections.ld, boot.S]
    flags: { link: {} }
  no_vectors:
    like: no_boot
    without: [memory.ld, sections.ld, vectors.c, vectors.S]

cases:
  lines:
    fixed: ["abcde\n\n"]
    patterns: ['([a-z0-9 ]{1,30}\n){5}']
    count: 4

questions:
  handler_kept:
    how: The linker keeps its roots, and whatever they refer to. Look for the roots in the starter's layout.ld.
    expect:
      choice:
        right: [a]
        wrong:
          b: That pattern matches the unused functions too, and they were removed.
          c: A reference counts only if it comes from a section that is kept. Was the table kept?
          d: The unused functions are global too, and they were removed.
  boards_differ:
    how: Read both boards' boot.S, and see how each finds the table. `bytelab build keep-vectors` leaves them in its folders.
    expect:
      choice:
        right: [d]
        wrong:
          a: The starter loses .vectors on the ESP32-C6 too.
          b: The linker follows references from code to data as well. That is how string literals survive.
          c: "`used` speaks to the compiler, and asks it to keep something. The linker never hears of it."

premises:
  - claim: the linker drops the starter's vector table and unused checksums, and keeps its reset handler
    that:
      - absent: { names: [vector_table, crc32, bsd_sum, crc32_table] }
      - symbol: { name: reset_handler }

checks:
  answers:
    claim: your answers explain what the linker kept
    that:
      - answers: [handler_kept, boards_differ]
  boots:
    claim: it boots, and prints every checksum
    that:
      - links
      - prints: { cases: lines }
    advice: The chip expects the boot code at the very start of flash, and the Pico expects its vector table right after that.
    hints:
      - Search build.log for boot.o and vectors.o. Among the sections that the linker removed, which are used by the chip itself and not by any code?
      - A pattern says where a section goes if it survives. It takes something more to make it survive.
      - Wrap the patterns for .boot and .vectors in KEEP( ), and leave them in their order.
  lean:
    claim: the unused checksums are still removed
    needs: [boots]
    that:
      - absent: { names: [crc32, bsd_sum, crc32_table] }
    advice: Everything that a KEEP matches stays, used or not.
    hints:
      - Keep only what no code refers to and the chip still needs. The linker finds the rest from there.
  guards_boot:
    claim: the linker refuses a firmware without boot code
    needs: [boots]
    build: no_boot
    that:
      - fails: link
    advice: A pattern that matches nothing is no error, even inside KEEP. The script has to test for it.
    hints:
      - ASSERT stops the link when its condition is false. What could you measure that is zero when the section is missing?
      - Define a symbol before the pattern and another after it, or give it an output section of its own and use SIZEOF.
      - 'With `_sboot = .;` and `_eboot = .;` round the pattern, end the script with `ASSERT(_eboot > _sboot, "no boot code")`.'
  guards_vectors:
    claim: the linker refuses a firmware without a vector table
    needs: [boots]
    build: no_vectors
    that:
      - fails: link
    advice: A pattern that matches nothing is no error, even inside KEEP. The script has to test for it.
    hints:
      - Guard .vectors in the same way as .boot, with an ASSERT of its own.

# Every other script in the course boots without the dead code too, so that alone earns nothing.
goals:
  - { title: Explain what you mended, points: 1, checks: [answers, lean, guards_boot] }
  - { title: "Boot without the dead code, and guard the boot code", points: 2, checks: [lean, guards_boot] }
  - { title: Guard the vector table too, points: 1, checks: [guards_boot, guards_vectors] }

failures:
  starter: { check: boots, says: boot }
  wrong/only-the-vectors: { check: boots, says: boot }
  wrong/keep-everything: { check: lean, says: still defines crc32 }
  wrong/no-guard: { check: guards_boot, says: but it links }
  wrong/guard-always-true: { check: guards_boot, says: but it links }
  wrong/guards-only-the-boot: { check: guards_vectors, says: but it links }
  wrong/only-the-answers: { check: boots, says: boot }
  wrong/the-boards-script: { check: guards_boot, says: but it links }
