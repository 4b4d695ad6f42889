# yaml-language-server: $schema=../../exercise.schema.json
title: Paid for twice
order: 3
minutes: 25
editable: [station.c, answers.yaml]

builds:
  yours:
    sources: [main.c, station.c]
    compiler: gcc
    linker: gnu
  before:
    like: yours
    from_starter: [station.c]

cases:
  weather:
    fixed:
      - "10 4 5\n20 8 10\n"
      - "255 15 300\n1 0 300\n0 3 1\n128 7 600\n"
      # More seconds than 16 bits can count.
      - "10 4 65540\n200 8 10\n"
    patterns:
      - '((2[0-4][0-9]|1?[1-9]?[0-9]) (1[0-5]|[0-9]) [1-9][0-9]?\n){40}'
    count: 5

premises:
  - claim: the starter keeps all of its variables in .data, but for the one that starts as zero
    build: before
    that:
      - symbol: { name: speed_table, section: .data }
      - symbol: { name: compass_points, section: .data }
      - symbol: { name: history, section: .data }
      - symbol: { name: seconds_from, section: .bss }

questions:
  flash:
    how: Which of the columns of `size` count bytes that are stored in flash?
    expect:
      number: { of: { constant: 9620 } }
  ram:
    how: Which of the columns of `size` count bytes that can change?
    expect:
      number: { of: { constant: 3516 } }
  in_both:
    how: Run `arm-none-eabi-size build/pico/before/firmware.elf`. Which column counts towards both memories?
    expect:
      number: { of: { section_size: .data }, within: 8 }
  which:
    how: Run `arm-none-eabi-nm build/pico/before/firmware.elf`, and read the letter before each name.
    expect:
      choice:
        right: [a, b, d]
        wrong:
          c: What is its first value, and does that have to be stored?

checks:
  measured:
    claim: your answers say what each memory pays for
    build: before
    that:
      - answers: [flash, ram, in_both, which]
    hints:
      - Neither memory's total is a single column of `size`, and `dec` is neither of them.
      - One of text, data and bss counts towards both memories.
  reports:
    claim: it reports the wind as before
    that:
      - prints: { cases: weather }
    advice: Change where things are kept, and not what the station remembers. Whatever is written to has to stay in RAM.
    hints:
      - Try it with `echo '10 4 5' | bytelab run flash-and-ram`, and compare with the ELF of the build `before`.
      - If `lowest` starts as zero, no speed is ever below it.
  table:
    claim: speed_table is in .rodata
    needs: [reports]
    that:
      - symbol: { name: speed_table, section: .rodata, in: flash }
    hints:
      - The program never writes to the table. Does the compiler know that?
      - Declare it `const`.
  ram:
    claim: RAM holds only what changes, in at most 1,120 bytes
    needs: [table]
    that:
      - measure: { of: ram, at_most: 1120 }
      # A history of pulses is half the size, which would leave room in the budget for this table.
      - symbol: { name: compass_points, in: flash }
    advice: Every array that never changes belongs in flash, under the name that it had, even if RAM has room for it.
    hints:
      - List the symbols with `nm -S --size-sort`. Which of those marked D or d never change?
      - In `const char *names[]`, what exactly is constant? Would `names[0] = "x"` compile?
      - A `const` after the `*` makes the pointers themselves constant.
  flash:
    claim: it takes at most 75% of the starter's flash
    needs: [reports]
    that:
      # The list of the largest symbols would answer `in_both` and `which`.
      - measure: { of: flash, percent_of: { build: before }, at_most: 75, secret: true }
    advice: >-
      Flash holds the first value of every byte of .data, zeros too. `nm -S --size-sort` shows which
      variables are there, and how large each is.
    hints:
      - Run `objdump -s -j .data firmware.elf`. What is most of that flash spent on?
      - A variable goes to .bss only if every byte of it starts as zero. A struct is one variable.
      - Take `lowest` out of `history`, or give it its first value while the program runs.

goals:
  - { title: Measure both memories, points: 1, checks: [measured, table] }
  - { title: Move the constants out of RAM, points: 2, checks: [ram] }
  - { title: Stop storing zeros, points: 2, checks: [flash] }

failures:
  starter: { check: table, says: speed_table is in .data }
  wrong/pointers-still-in-ram: { check: ram, says: compass_points }
  wrong/narrow-history-instead: { check: ram, says: compass_points is at }
  wrong/only-const: { check: flash, says: zeros too }
  wrong/dropped-first-value: { check: reports, says: differs }
  wrong/shorter-history: { check: reports, says: differs }
  wrong/history-in-flash: { check: reports, says: flash }
  wrong/narrow-counters: { check: reports, says: differs }
