# yaml-language-server: $schema=../../exercise.schema.json
title: Built for another chip
order: 2
minutes: 25
boards: [pico, esp32c6]
editable: [volume.c, pico.flags, esp32c6.flags, answers.yaml]

builds:
  yours:
    sources: [main.c, volume.c]
    compiler: gcc
    linker: gnu
    flags:
      volume.c:
        omit: [-mcpu, -mfloat-abi, -march, -mabi]
        from: "{board}.flags"
        allow: ['-m(cpu|tune|arch|abi|fpu|float-abi)=[a-z0-9_.+-]+', -mthumb, -marm, '-O[0-3sgz]?']
  before:
    like: yours
    from_starter: [volume.c, pico.flags, esp32c6.flags]

cases:
  samples:
    fixed:
      - "4 600\n"
      - "8 1000\n"
      - "8 10\n"
      - "0 0\n4 0\n4 1023\n8 768\n1 511\n1 515\n5 102\n40 1023\n40 0\n"
    patterns: ['(([0-9]|[1-3]?[0-9]) (10[01][0-9]|[1-9]?[0-9]{2}|[45][0-9]{2})\n){30}']
    count: 4

premises:
  - claim: the starter multiplies floats with a call on the Pico, and without one on the ESP32-C6
    build: before
    per_board:
      pico:
        - undefined: { names: [=__aeabi_fmul], object: volume.o }
      esp32c6:
        - absent: { names: [=__mulsf3] }

questions:
  pico_multiplies:
    how: Run `arm-none-eabi-objdump -dr volume.o` in build/pico/before.
    expect:
      choice:
        right: [c]
        wrong:
          a: Those registers are called s0 to s31. Do you see any? Look at -mfloat-abi in the starter's flags.
          b: "`mul` is for integers. No Arm instruction multiplies floats in r0 to r12."
          d: There is no branch that goes backwards.
  esp32c6_multiplies:
    how: Run `riscv64-unknown-elf-objdump -dr volume.o` in build/esp32c6/before.
    expect:
      choice:
        right: [a]
        wrong:
          b: Look again at the names of the registers. The ordinary ones are called a0, t0, s0 and so on.
          c: A call would leave an undefined symbol. Has volume.o any?
          d: There is no branch that goes backwards.
  why_it_links:
    how: Compare what `readelf -A` says about main.o and volume.o, and think about what the linker is told.
    expect:
      choice:
        right: [b]
        wrong:
          a: Then the chip would have run it. Only the compiler chooses between an instruction and a call.
          c: It does, and `readelf -A` prints the record.
          d: MEMORY gives addresses and lengths. It says nothing about instructions.

checks:
  explained:
    claim: your answers explain the starter's fault
    build: before
    that:
      - faults: { kind: illegal_instruction, input: "4 600\n" }
      - answers: [pico_multiplies, esp32c6_multiplies, why_it_links]
    hints:
      - After `bytelab build wrong-cpu`, the starter's objects and ELF are in build/pico/before and build/esp32c6/before.
      - Disassemble volume.o with `objdump -dr`, and look for `mul` in the instructions and in the relocations. The boards fail for different reasons.
  compiles:
    claim: volume.c compiles with your flags
    that: [compiles]
    hints:
      - An error here can be progress. With the right flags, the tools know what the chip cannot do.
      - The compiler can choose other instructions for C, but it passes inline assembly on as it is.
      - Write clip in plain C, once for both boards. Its comment says what it has to do.
  built_for_chip:
    claim: volume.o is built for the chip that runs it
    needs: [compiles]
    that:
      - built_for_chip: volume.o
    advice: The flags say which instructions the compiler may use. With none, GCC falls back on a default that suits neither chip.
    hints:
      - The rest of the firmware runs. What was it built for?
      - "`bytelab build wrong-cpu` prints the commands for main.c and volume.c. Compare their flags that start with -m."
  amplifies:
    claim: it amplifies and clips every sample, with no fault
    needs: [built_for_chip]
    that:
      - links
      - prints: { cases: samples }
    hints:
      - A loud sample can leave the range at either end.
      - Below 0 the result is 0, and above HIGHEST_SAMPLE it is HIGHEST_SAMPLE. Compare before you convert to an unsigned type.

goals:
  - { title: Explain the fault, points: 1, checks: [explained, amplifies] }
  - { title: Make it run on these chips, points: 3, checks: [amplifies] }

failures:
  starter: { check: built_for_chip, says: volume.o is not built for }
  wrong/flags-only: { check: compiles, says: volume.c }
  wrong/code-only: { check: built_for_chip, says: volume.o is not built for }
  wrong/no-flags: { check: built_for_chip, says: volume.o is not built for }
  wrong/smaller-but-still-wrong: { check: built_for_chip, says: volume.o is not built for }
  wrong/no-clipping: { check: amplifies, says: differs }
