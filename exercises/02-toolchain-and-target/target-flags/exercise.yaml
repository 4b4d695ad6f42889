# yaml-language-server: $schema=../../exercise.schema.json
title: Repair the flags
order: 1
minutes: 25
boards: [pico, esp32c6]
editable: [pico.flags, esp32c6.flags, answers.yaml]

builds:
  yours:
    sources: [Odometer.swift]
    header: wheel.h
    flags:
      swift:
        omit: [-target, -Xcc, -enable-experimental-feature, -wmo, -parse-as-library, -Osize, -Xfrontend]
        from: "{board}.flags"
        allow:
          - -target|(arm|thumb|riscv32)[a-z0-9.]*(-[a-z]+){1,3}
          - -Xcc|-Xfrontend
          - -m(cpu|arch|abi|float-abi|fpu)=[a-z0-9_+.-]+|-mthumb
          - -enable-experimental-feature|Embedded|-wmo|-whole-module-optimization|-parse-as-library
          - -O|-Os|-Osize|-Onone|-g
          - -f?function-sections|-fdata-sections|-ffreestanding|-f(no-)?short-enums|-no-allocations
          - -D|(-D)?[A-Z][A-Z_]*(=[0-9a-zA-Z]+)?

cases:
  rides:
    fixed: ["1000\n", "0 4 1 43\n"]
    patterns: ['([0-9]{1,5}\n){20}']
    count: 4

questions:
  wrong_cpu:
    how: Put that flag into your repaired pico.flags for a moment, then use `bytelab build` and `bytelab run`.
    expect:
      choice:
        right: [d]
        wrong:
          a: swiftc lets -mcpu override what the triple implies. Try it.
          b: ld.lld does not compare the processors of Arm objects. Try it.
          c: A flash image does not record which processor its code was compiled for.
  one_section:
    how: Build with and without the flag, and compare what `llvm-nm` lists for the two ELF files.
    expect:
      choice:
        right: [a]
        wrong:
          b: Inlining is over before the compiler assigns any section.
          c: Alignment adds a few bytes at most. What you see is whole functions.
          d: Embedded Swift always specialises, whatever the sections are.

checks:
  compiles:
    claim: swiftc accepts the flags
    that:
      - compiles
    hints:
      - swiftc stops at the first flag that it cannot use. Mend that one, and check again.
      - Sort the flags by their job. Is there a triple that Swift knows, a processor behind -Xcc, and both of the flags that the mode needs?
      - Each file lacks one of the mode's flags that the other has. The Pico's triple is in Rust's spelling, and the ESP32-C6's -march is not handed on to clang.
  machine:
    claim: the code is for this board's processor
    needs: [compiles]
    that:
      - built_for_chip: App.o
    hints:
      - "`llvm-readelf -A App.o` shows what the object was compiled for. Compare it with an object of the board support."
      - The RP2040 has a Cortex-M0+, and the ESP32-C6 has the extensions m, a and c.
  extensions:
    claim: on the ESP32-C6 it multiplies and divides in hardware
    needs: [machine]
    per_board:
      esp32c6:
        - absent: { names: [=__mulsi3, =__muldi3, =__udivsi3, =__umodsi3] }
    advice: That is a library routine for a processor that cannot do the sum itself. This one can, if -march says so.
    hints:
      - Each letter after rv32 is a group of instructions that the compiler may use.
  distance:
    claim: it shows kilometres for a 2,096 mm wheel
    needs: [machine]
    that:
      - prints: { cases: rides }
    advice: A setting that does not reach the code that reads it causes no error. The code just uses its default.
    hints:
      - Find where METRIC and WHEEL_MM are read. Which language is each of those files in?
      - A plain -D is for Swift's `#if`, and has no value. A C macro is defined by clang, so its -D goes behind -Xcc.
  sections:
    claim: each function has its own section
    needs: [distance]
    that:
      - function_sections: App.o
    hints:
      - "`llvm-objdump -h App.o` lists the sections. Which compiler is your flag for sections going to?"
      - -Xcc hands a flag to clang. Swift's functions come from Swift's frontend, whose flag has one f fewer.
  small:
    claim: it fits in 2,500 bytes of flash
    needs: [sections]
    that:
      - measure: { of: flash, at_most: 2500 }
    advice: Unoptimised Swift calls a function for every small step.
    hints:
      - There are three levels of optimisation, and the default is the largest.
  answers:
    claim: your answers explain the two silent mistakes
    that:
      - answers: [wrong_cpu, one_section]
    hints:
      - Once your flags work, put each mistake back on its own and watch what happens.

goals:
  - { title: Build the right program for each chip, points: 2, checks: [extensions, distance] }
  - { title: Make it small, points: 1, checks: [small] }
  - { title: Explain the silent mistakes, points: 1, checks: [answers, sections] }

failures:
  starter: { check: compiles, says: does not take processor flags }
  wrong/copied-flags: { check: distance, says: uses its default }
  wrong/still-m4: { check: machine, says: has only Armv6-M }
  wrong/clang-sections: { check: sections, says: share the section }
  wrong/base-isa: { check: extensions, says: library routine }
  wrong/unoptimised: { check: small, says: Unoptimised }
