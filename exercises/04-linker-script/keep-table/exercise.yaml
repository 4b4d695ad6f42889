# yaml-language-server: $schema=../../exercise.schema.json
title: A table that the linker builds
order: 4
minutes: 30
editable: [command.h, sections.ld]

builds:
  yours:
    sources: [shell.c, led_commands.c, number_commands.c]
    compiler: gcc
    linker: gnu
  extended:
    like: yours
    sources: [shell.c, relays.c, led_commands.c, number_commands.c]

cases:
  commands:
    fixed: ["add 2 3\nhex 255\non\noff\na1\n"]
    patterns: ['((add [0-9]{1,6} [0-9]{1,6}|hex [0-9]{1,9}|on|off|[p-z]{1,5})\n){12}']
    count: 4
  more_commands:
    build: extended
    fixed: ["a1\nz8\na1\n"]
    patterns: ['(([a-z][1-8]|hex [0-9]{1,9}|on)\n){24}']
    count: 2
  help:
    fixed: ["help\n"]
  more_help:
    build: extended
    fixed: ["help\n"]

premises:
  - claim: the compiler drops an entry that no code names
    that:
      - absent: { names: [command_on], object: led_commands.o }

checks:
  table:
    claim: the table has a start and an end, in flash
    that:
      - links
      - symbol: { name: _scommands, in: flash, aligned_to: 4 }
      - symbol: { name: _ecommands, in: flash }
    advice: No C file can define these two symbols, because only the linker sees all of the entries. They belong in sections.ld, on either side of the entries, which need an ALIGN(4) before them.
    hints:
      - The table is whatever the linker puts between two symbols of the script, as with _sbss and _ebss.
      - Add an output section in FLASH, aligned to 4, that holds `_scommands = .;`, a pattern, and `_ecommands = .;`.
  filled:
    claim: the entries reach the table
    needs: [table]
    that:
      - measure: { of: { symbol_address: _ecommands }, minus: { of: { symbol_address: _scommands } }, at_least: 60 }
    advice: There are five commands, of three pointers each. No code names an entry, so both the compiler and the linker are free to drop it.
    hints:
      - Find out where the entries are lost. Run `bytelab build keep-table`, then `llvm-objdump -h` on led_commands.o. Are they there, and in which section?
      - If they are not in the object file, the compiler dropped them. If they are, either your pattern misses them or the linker collected them.
      - The macro needs `__attribute__((section("..."), used))`, and the pattern needs KEEP.
  answers:
    claim: every command answers
    needs: [filled]
    that:
      - prints: { cases: commands }
    hints:
      - Nothing but entries may lie between _scommands and _ecommands. Look at the map file.
  extends:
    claim: another file's commands join in by themselves
    needs: [answers]
    build: extended
    that:
      - prints: { cases: more_commands }
    advice: The build `extended` adds relays.c. Neither of your files should need to know its commands.
    hints:
      - Match the entries with a wildcard, in every file.
  sorted:
    claim: help lists the commands alphabetically
    needs: [extends]
    that:
      - prints: { cases: help }
    advice: Unless it is told to sort them, the linker takes sections in the order in which it meets them.
    hints:
      - The linker can sort sections by their names. It knows nothing about what is in them.
      - Give each entry a section whose name ends in the command's name. C joins neighbouring strings, in an attribute too.
      - 'Use `section(".commands." #name)` in the macro and `KEEP(*(SORT(.commands.*)))` in the script.'
  sorted_extended:
    claim: it does so with the added commands too
    needs: [sorted]
    build: extended
    that:
      - prints: { cases: more_help }
    advice: An order that is written out in the script is right only for the commands that it names. Have the linker sort them.
    hints:
      - One sorted pattern has to match all of the entries.
  lean:
    claim: the factory's leftovers are still removed
    needs: [extends]
    that:
      - absent: { names: [factory_test, factory_pattern] }
    advice: Everything that a KEEP matches stays, used or not.
    hints:
      - Keep only the entries. They refer to their functions and strings, so the linker keeps those by itself.

goals:
  - { title: Build the table and keep nothing else, points: 3, checks: [lean] }
  - { title: Sort it, points: 2, checks: [sorted_extended] }

failures:
  starter: { check: table, says: _scommands }
  wrong/compiler-drops-it: { check: filled, says: is 0 bytes }
  wrong/linker-drops-it: { check: filled, says: is 0 bytes }
  wrong/listed-by-hand: { check: extends, says: no such command }
  wrong/ordered-by-hand: { check: sorted_extended, says: Have the linker sort them }
  wrong/one-section-name: { check: sorted, says: differs }
  wrong/keep-all-constants: { check: lean, says: factory_pattern }
  wrong/end-typed-in: { check: extends, says: no such command }
