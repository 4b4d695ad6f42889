# yaml-language-server: $schema=../../exercise.schema.json
title: Follow the call
order: 1
minutes: 30
boards: [pico, esp32c6]
editable: [depot.c, answers.yaml]

builds:
  yours:
    sources: [main.c, depot.c]
    compiler: gcc
    linker: gnu
    flags:
      # Debug information would bury the instructions in main.s.
      main.c: { omit: [-g] }
  before:
    like: yours
    from_starter: [depot.c]

cases:
  parcels:
    fixed: ["1234\n", "0\n5\n19\n999999999\n"]
    patterns: ['([1-9][0-9]{0,8}\n){20}']
    count: 4

premises:
  - claim: the compiler leaves the call to print_test_page in main.o
    build: before
    that:
      - undefined: { names: [print_test_page], object: main.o }

questions:
  log_parcel:
    how: Make main.i with -E and main.s with -S in place of -c, and read the function main in each.
    expect:
      choice:
        right: [main.i]
        wrong:
          main.s: That would mean that the compiler saw the call. Did it?
          main.o: The assembler translates every instruction that it is given.
          firmware.elf: That would mean that main.o has a relocation for it. Has it?
  repeat_label:
    how: Make main.i with -E and main.s with -S in place of -c, and read the function main in each.
    expect:
      choice:
        right: [main.s]
        wrong:
          main.i: The preprocessor obeys `#if`. What does it make of a plain `if`?
          main.o: The assembler translates every instruction that it is given.
          firmware.elf: That would mean that main.o has a relocation for it. Has it?
  print_test_page:
    how: Look for the call in main.i and main.s, and for its relocation in what `objdump -dr main.o` prints.
    expect:
      choice:
        right: [firmware.elf]
        wrong:
          main.i: No directive surrounds that call.
          main.s: The compiler sees one file at a time. Can it know that nothing calls service_menu?
          main.o: The assembler translates every instruction that it is given.
  undefined:
    how: Run `nm -u main.o` in each board's folder, with that board's nm. The source alone does not tell you.
    build: before
    expect: { undefined_in: main.o }
  destination:
    how: Run `objdump -dr main.o`, with the board's objdump, and read the call and the line under it.
    expect:
      choice:
        right: [c]
        wrong:
          a: Nothing has an address in flash until the linker has run.
          b: main.c was compiled on its own. Neither the compiler nor the assembler saw depot.o.
          d: The declaration in label.h does not say which file has the function, so main.o cannot know.

checks:
  dropped:
    claim: your answers say where three calls disappear
    that:
      - answers: [log_parcel, repeat_label, print_test_page]
    hints:
      - Each stage can drop a call for a reason of its own. Look at the files; the source alone is misleading.
      - Go to build/pico/yours, and copy the command for main.c from build.sh. Change `-c` to `-E` and `-o main.o` to `-o main.i`. Do the same with `-S` and main.s.
      - "`grep -n repeat_label main.i main.s` shows every mention. A line that starts with `void` only declares it."
  unresolved:
    claim: your answers say what main.o leaves to the linker
    build: before
    that:
      - fails: link
      - answers: [undefined, destination]
    hints:
      - Undefined in one object is not the same as missing from the link. Other objects supply most of it.
      - The tools are arm-none-eabi-nm for the Pico and riscv64-unknown-elf-nm for the ESP32-C6, and likewise objdump. The two lists differ.
  links:
    claim: depot.c supplies what the linker misses
    that:
      - links
      - undefined: { names: [luhn_digit, chute_count], object: main.o }
      - symbol: { name: luhn_digit, in: flash }
    hints:
      - The linker misses two symbols, for different reasons. Does `nm depot.o` list either? Does depot.c mention either?
      - One has never been written, and label.h says what it must do. The other is in depot.c, but is private to that file.
      - Take `static` off the variable. For the function, start from sum_digit, and treat every second digit differently.
  agrees:
    claim: chute_count has the type that main.c was promised
    needs: [links]
    that:
      - measure: { of: { symbol_size: chute_count }, equals: 4 }
      - symbol: { name: chute_count, in: flash }
    advice: >-
      The linker matches names and never sees types. main.c reads as many bytes as label.h declares,
      whatever lies next to the variable. `const` is part of the type too, and keeps it in flash.
    hints:
      - Include label.h in depot.c, and the compiler will compare the two for you.
  labels:
    claim: it prints the right label for every parcel
    needs: [agrees]
    that:
      - prints: { cases: parcels }
    hints:
      - label.h describes the scheme. Try yours with `echo 1234 | bytelab run four-stages`.
      - For 1234, from the right, the digits count as 8, 3, 4 and 1. That makes 16, so the check digit is 4.

goals:
  - { title: Find where each call disappears, points: 1, checks: [dropped, labels] }
  - { title: Read the object file, points: 1, checks: [unresolved, labels] }
  - { title: Supply what is missing, points: 2, checks: [labels] }

failures:
  starter: { check: links, says: luhn_digit }
  wrong/empty-stub: { check: labels, says: differs }
  wrong/renamed-the-other-scheme: { check: labels, says: differs }
  wrong/one-byte-count: { check: agrees, says: never sees types }
  wrong/still-static: { check: links, says: chute_count }
  wrong/read-only-the-source: { check: unresolved, says: not complete }
  wrong/not-constant: { check: agrees, says: part of the type }
