# yaml-language-server: $schema=../../exercise.schema.json
title: Do without a heap
order: 4
minutes: 45
editable: [Alarms.swift, answers.yaml]

builds:
  with-heap:
    sources: [Main.swift, Alarms.swift]
  without-heap:
    like: with-heap
    without: [heap.c]
  before:
    like: without-heap
    from_starter: [Alarms.swift]

cases:
  schedules:
    fixed:
      - "o 7 2 e 8 1 t t t c 8 t"
      - "t c 1 o 4294967295 1 e 70000 65535 o 5 1 o 5 1 t c 70000 t"
      - "o 1 257 e 2 32769 o 3 2 t t t"
      # Long enough to ring, so that a period which is cut to a byte rings again too soon.
      - "e 1 257 ttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttt"
    patterns:
      - '(([oe] [0-9]{1,2} [1-9] |c [0-9] |t ){6}t ){12}'
      - '([oe] [0-9]{1,9} [1-6] ){52}(t ){3}([oe] [0-9]{1,2} [1-4] ){30}(c [0-9] t ){6}'
    count: 10

premises:
  - claim: the starter allocates while it runs
    that:
      - prints: { cases: schedules, calls: [=posix_memalign] }

questions:
  missing:
    how: Run `bytelab build no-heap --build before`, and read what ld.lld said.
    expect: missing_symbols
  needs_heap:
    how: Ask of each one whether its memory must outlive the call that makes it, or can grow.
    expect:
      choice:
        right: [a, c, d]
        wrong:
          b: A struct is stored wherever its owner is, here on main's stack.
          e: A StaticString points at bytes in flash.

checks:
  explained:
    claim: your answers say what the starter asks of the linker, and why
    build: before
    that:
      - fails: { undefined: posix_memalign }
      - answers: [missing, needs_heap]
    hints:
      - The build called `before` is the starter without the board's heap.c. It is meant to fail.
      - Each "undefined symbol" line of the error names one. Three of the five things need a heap.
  no_stand_in:
    claim: you have not written an allocator of your own
    build: without-heap
    that:
      - absent: { object: App.o, names: [=posix_memalign, =free, =malloc, =aligned_alloc] }
    advice: That would be a heap by another name. Change the program so that nothing asks for one.
  works:
    claim: every alarm rings as before, up to full capacity
    needs: [no_stand_in]
    that:
      - prints: { cases: schedules }
    hints:
      - Try `echo 'o 7 2 e 8 1 t t t' | bytelab run no-heap --board pico`.
      - Alarms that are due together ring in the order in which they were set, and 48 must fit.
  never_allocates:
    claim: it allocates nothing while it runs
    needs: [works]
    that:
      - prints: { cases: schedules, never_calls: [=posix_memalign] }
    advice: >-
      Class instances, arrays and closures that capture a value all live on the heap. After
      `bytelab build no-heap`, `bytelab why` on the ELF of `with-heap` shows what leads to posix_memalign.
    hints:
      - There are three separate causes in Alarms.swift. The question in answers.yaml lists them among its options.
      - A struct can replace the class, and a stored Bool the closure. The list has a known greatest length.
      - Keep the alarms in an InlineArray<48, Alarm> with a count. To remove some, copy the others down over them.
  links:
    claim: it links with no allocator at all
    build: without-heap
    needs: [never_allocates]
    that:
      - links
      - absent: { names: ["*swift_allocObject*", "*swift_slowAlloc*"] }
      - prints: { cases: schedules }
    advice: >-
      Your program never allocates while it runs, but it still links the allocator or `free`. The
      linker keeps whatever could be called: a path that is never taken, a class instance that the
      compiler moved to the stack, or a temporary buffer whose size is not a small constant.
    hints:
      - Run `bytelab build no-heap`, then `bytelab why build/pico/with-heap/firmware.elf free` in the exercise's folder.
      - Any class, array or variadic call that is left may be the cause, even if it never reaches the heap.

goals:
  - { title: Explain the linker's error, points: 1, checks: [explained, never_allocates] }
  - { title: Remove every allocation, points: 3, checks: [links] }

failures:
  starter: { check: never_allocates, says: posix_memalign is called }
  wrong/deleted-work: { check: works, says: differs }
  wrong/constant-output: { check: works, says: differs }
  wrong/small-buffer: { check: works, says: full }
  wrong/one-byte-period: { check: works, says: e 1 257 }
  wrong/own-posix-memalign: { check: no_stand_in, says: still defines posix_memalign }
  wrong/allocated-once: { check: never_allocates, says: posix_memalign is called }
  wrong/free-only: { check: links, says: never allocates while it runs }
  wrong/variadic-call: { check: links, says: never allocates while it runs }
  wrong/blames-malloc: { check: explained, says: should not list malloc }
