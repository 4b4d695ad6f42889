# yaml-language-server: $schema=../../exercise.schema.json
title: The ten largest symbols
order: 2
minutes: 45
boards: [pico, esp32c6]
editable: [Summary.swift, answers.yaml]

builds:
  yours:
    sources: [Main.swift, Summary.swift]
  before:
    like: yours
    from_starter: [Summary.swift]

cases:
  batches:
    fixed:
      - "h 3 50 40 60\n"
      - "t 4 0 65535 32768 32767\np 3 4294967295 1 2147483648\nh 2 255 0\np 1 7\n"
    patterns:
      - '(h 9( 1?[0-9]{2}){9}\nt 8( [1-5][0-9]{4}){8}\np 7( [1-3][0-9]{9}){7}\n){4}'
      - 'h 200( 1?[0-9]{2}){200}\nt 200( [1-5]?[0-9]{4}){200}\np 200( [1-3]?[0-9]{9}){200}\n'
    count: 6

premises:
  - claim: the starter has a generic with a body for each of its three types
    build: before
    that:
      - measure: { of: { bodies: "*" }, at_least: 3 }

questions:
  generics:
    how: >-
      Run `bytelab build top-ten`, then `llvm-nm --size-sort --print-size` on the ELF of `before`,
      through `swift demangle`. Count only functions, which are marked t, T, w or W.
    expect:
      grouping: 10
  why:
    how: Compare the demangled names of two bodies of one generic. What is the only difference?
    expect:
      choice:
        right: [b]
        wrong:
          a: Inlined code has no symbol of its own, and these have.
          c: The linker only keeps or drops what the compiler made, and there is one Swift object.
          d: Each of them is called. Without the unused ones, the list would be far longer.

checks:
  grouped:
    claim: your answers group the starter's ten largest functions
    build: before
    that:
      - answers: [generics, why]
    hints:
      - "`llvm-nm --size-sort --print-size build/pico/before/firmware.elf | grep -i ' [tw] ' | tail | swift demangle --simplified`"
      - Read past "specialized". Two lines are bodies of one generic only if the rest of the name is the same.
  works:
    claim: it prints the same summaries
    that:
      - prints: { cases: batches }
    advice: Temperatures can be negative, and pressures can be too large for an Int32.
    hints:
      - Try `echo 'h 3 50 40 60' | bytelab run top-ten --board pico`.
      - If you convert every sample to one type, it must hold every UInt8, every Int16 and every UInt32.
  fewer_bodies:
    claim: its generics have fewer bodies
    needs: [works]
    that:
      - measure: { of: extra_bodies, at_most: 80, percent_of: { build: before }, secret: true }
    advice: >-
      A generic gets a body for each type that it is used with, and so does every generic that it
      calls. `bytelab size` on your ELF groups them.
    hints:
      - Most of the bodies are not yours. Which line of yours asks for them, and with how many types?
      - Keep the generic part thin. Let it convert each sample, and leave the rest to a function that is not generic.
  smaller:
    claim: it takes at most 80% of the starter's flash
    needs: [fewer_bodies]
    that:
      - measure: { of: flash, at_most: 80, percent_of: { build: before }, secret: true }
    advice: Inlining a body, or copying it under another name, hides it from the list but saves nothing.
    hints:
      - Make sure that the sort is compiled for one type only.

goals:
  - { title: Group the ten largest functions, points: 2, checks: [grouped, fewer_bodies] }
  - { title: Cut the bodies down, points: 3, checks: [smaller] }

failures:
  starter: { check: fewer_bodies, says: bodies of generics }
  wrong/all-one-generic: { check: grouped, says: "`generics`" }
  wrong/only-your-own: { check: grouped, says: leaves out a generic }
  wrong/always-inline: { check: fewer_bodies, says: bodies of generics }
  wrong/hand-written-copies: { check: fewer_bodies, says: bodies of generics }
  wrong/deleted-type: { check: works, says: differs }
  wrong/narrow-type: { check: works, says: differs }
