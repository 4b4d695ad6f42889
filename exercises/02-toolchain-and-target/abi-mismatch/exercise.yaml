# yaml-language-server: $schema=../../exercise.schema.json
title: Make C and Swift agree
order: 2
minutes: 30
boards: [pico, esp32c6]
editable: [pico-c.flags, pico-swift.flags, esp32c6-c.flags, esp32c6-swift.flags, answers.yaml]

builds:
  yours:
    sources: [Kitchen.swift, scale.c]
    header: scale.h
    compiler: gcc
    flags:
      scale.c:
        omit: [-mcpu, -mfloat-abi, -march, -mabi]
        from: "{board}-c.flags"
        allow: &processor-and-abi
          - -Xcc
          - -m(cpu|arch|abi|float-abi|fpu)=[a-z0-9_+.-]+|-mthumb
          - -f(no-)?(short-enums|short-wchar|signed-char|unsigned-char)|-fpack-struct(=[1248])?
      swift:
        from: "{board}-swift.flags"
        allow: *processor-and-abi

cases:
  weighings:
    fixed: ["0 120 1 2500\n", "1 20 0 21 1 9000 0 9001 1 9001\n"]
    patterns: ['([01] 1?[0-9]{1,4}\n){30}']
    count: 4

premises:
  - claim: GCC and Swift disagree about the Pico's struct, and the linker lets that through
    per_board:
      pico:
        - measure: { of: { symbol_size: =latest }, equals: 8 }
        # Swift's status is the driver's first four bytes, and its unit is the driver's weight.
        - says: { input: "0 120\n", output: "#0 ??? 0 oz\n" }
  - claim: the linker refuses the ESP32-C6's starter
    per_board:
      esp32c6:
        - fails: link

questions:
  # Both sizes follow from the header and each compiler's documented rule for enums.
  size_in_c:
    how: With the flags as you received them, build for the Pico. `llvm-nm --print-size scale.o` then lists a variable of that type.
    expect:
      number: { of: { constant: 8 } }
  size_in_swift:
    how: Swift lays out a C struct as clang does. Compile scale.c with clang for the Pico and measure the same variable, or print MemoryLayout<scale_reading>.size.
    expect:
      number: { of: { constant: 16 } }
  why_it_linked:
    how: Run `llvm-nm` on both objects, and see all that they say about scale_convert.
    expect:
      choice:
        right: [b]
        wrong:
          a: The offsets are already fixed in each object's instructions. The linker changes none of them.
          c: It would have been just as quiet about a wrong argument that was no pointer.
          d: Two objects from one compiler can disagree just as quietly, as in the chapter's example.

checks:
  answers:
    claim: your answers describe the Pico's mismatch
    that:
      - answers: [size_in_c, size_in_swift, why_it_linked]
    hints:
      - Ask each compiler instead of working it out. scale.c has a variable of this type, and llvm-nm prints sizes in hexadecimal.
      - "`bytelab build abi-mismatch --board pico` shows GCC's command. In its folder, run the same with `clang --target=armv6m-none-none-eabi` for Swift's view."
  pico:
    claim: on the Pico the readings cross intact
    per_board:
      pico:
        - built_for_chip: scale.o
        - built_for_chip: App.o
        - prints: { cases: weighings }
    advice: Both compilers must put each field at the same offset, and both must compile for this processor.
    hints:
      - Which of the struct's fields have a size that the C language leaves to the compiler?
      - Compare `llvm-readelf -A` for scale.o and App.o. One attribute that differs is about a kind of type in the struct.
      - Arm's GCC uses -fshort-enums unless told otherwise, and the clang inside swiftc does not. Change one side, not both. A flag for clang goes behind -Xcc.
  esp32c6-links:
    claim: on the ESP32-C6 the linker accepts every object
    per_board:
      esp32c6:
        - links
    hints:
      - "`llvm-readelf -h` shows an object's ABI on its Flags line. Which object is the odd one out?"
      - The board support cannot change and neither can the chip, so the driver has to. The board's ABI is ilp32.
  esp32c6:
    claim: on the ESP32-C6 the readings cross intact
    needs: [esp32c6-links]
    per_board:
      esp32c6:
        - built_for_chip: scale.o
        - built_for_chip: App.o
        - prints: { cases: weighings }
    advice: A link proves little. -march must name only what the chip has, and both compilers must lay out the struct alike.
    hints:
      - -mabi says how arguments travel, and -march says which instructions may be used. The linker compares only the first.
      - The ESP32-C6 is rv32imac. Its GCC and clang agree about the struct by default, so the Pico's cure does not belong here.

goals:
  - { title: Measure the disagreement, points: 1, checks: [answers, pico] }
  - { title: Mend the Pico, points: 2, checks: [pico] }
  - { title: Mend the ESP32-C6, points: 2, checks: [esp32c6] }

failures:
  starter: { check: pico, says: same offset }
  wrong/both-sides-changed: { check: pico, says: same offset }
  wrong/only-the-abi: { check: esp32c6, says: has only rv32imac }
  wrong/swift-follows-c: { check: esp32c6-links, says: floating-point arguments }
  wrong/same-fix-twice: { check: esp32c6, says: differs }
  wrong/silenced-linker: { check: esp32c6-links, says: not among the flags }
