# yaml-language-server: $schema=../../exercise.schema.json
title: Pay what the linker asks
order: 1
minutes: 40
boards: [pico, esp32c6]
editable: [runtime.c, answers.yaml]

builds:
  editor:
    sources: [Editor.swift, runtime.c]
    without: [memory_functions.c, putchar.c, stack_guard.c, heap.c]
    per_board:
      pico:
        without: [memory_functions.c, putchar.c, stack_guard.c, heap.c, aeabi.c]
  before:
    like: editor
    from_starter: [runtime.c]
  contract:
    like: editor
    sources: [contract.c, runtime.c]
  smash:
    like: editor
    sources: [smash.c, runtime.c]
    flags:
      smash.c: { add: [-fstack-protector-strong] }

cases:
  edits:
    fixed:
      - "i 0 FRAGILE.\n"
      - "i 0 THIS UP.\ni 5 WAY .\nd 0 5\nu\n"
      - "i 0 PIN 1234 OK.\nf 4 4 *\nu\nn\nu\n"
    patterns:
      - 'i 0 [A-Z]{30}\.\n((i 1?[0-9] [A-Z]{1,9}\.|d 1?[0-9] [0-9]|f [12]?[0-9] [0-9] [*#-]|u)\n){25}n\nu\n'
    count: 6
  calls:
    build: contract
    fixed:
      - "c 0 0 8\nc 1 2 7\nc 3 3 0\nm 0 2 9\nm 2 0 9\nm 5 5 5\nm 4 1 0\ns 1 42 5\ns 3 298 2\ns 0 42 0\n"
      - "= 1 2 6\n= 2 1 6\n= 7 7 19\n= 1 2 5\n= 1 2 0\n= 200 100 9\n= 0 255 9\n"
    patterns:
      - '(([cm] 1?[0-9] 1?[0-9]|s 1?[0-9] [4-9][0-9]|= [12][0-4][0-9] [12][0-4][0-9]) 1?[0-9]\n){30}'
    count: 4
  zeros:
    build: contract
    fixed: ["z 3 0 5\nz 4 4 7\nz 8 8 17\nz 1 0 0\nz 4 4 0\nz 0 8 0\n"]
  names:
    build: smash
    fixed: ["Ada\nFifteen letters\n"]
    patterns: ['([A-Z][a-z]{1,14}\n){5}']
    count: 2

premises:
  - claim: Swift leaves a reference to posix_memalign in App.o, although the editor never allocates
    build: before
    that:
      - undefined: { names: [=posix_memalign], object: App.o }
  - claim: the compiler guards the buffer in smash.c
    build: smash
    that:
      - undefined: { names: [=__stack_chk_guard, =__stack_chk_fail], object: smash.o }

questions:
  # Not the linker's list, which the failure of `links` has to show.
  undefined:
    how: >-
      Run `bytelab build runtime-symbols --build before`, then `llvm-nm --undefined-only` on each
      board's App.o. The linker's error names only some of them.
    expect: { undefined_in: App.o }
  not_missed:
    how: Once the editor links, look for posix_memalign and swift_allocObject in its App.o and in its ELF.
    expect:
      choice:
        right: [c]
        wrong:
          a: libgcc has arithmetic, and no allocator.
          b: A chip has no loader. Every address is settled by the linker.
          d: The linker invents no code. A symbol that is needed and missing is an error.

checks:
  listed:
    claim: your answers say what the editor asks of the linker
    build: before
    that:
      - fails: link
      - answers: [undefined, not_missed]
    hints:
      - The build called `before` always has the starter's runtime.c. Its link is meant to fail, but its objects are there, in build/pico/before and build/esp32c6/before.
      - The two boards ask for different names, so give a list for each.
  links:
    claim: the editor links
    that:
      - links
    hints:
      - Sort the missing names into families. The chapter gives the declaration of each.
      - Arm's names for the memory functions are symbols of their own. Each can be one line that calls C's.
      - __stack_chk_guard is a variable of one word. All the others are functions, and none may be static.
  edits:
    claim: it inserts, deletes, overwrites and undoes
    needs: [links]
    that:
      - prints: { cases: edits }
    advice: >-
      The linker checks only names. Inserting and deleting move bytes over themselves, overwriting
      fills them, undoing copies them, and the length goes out through putchar.
    hints:
      - Try `echo 'i 0 ABCD. i 1 x. d 0 2 f 1 2 *' | bytelab run runtime-symbols --board pico`. Which command goes wrong first?
      - If one letter is repeated, a move overwrote bytes before it read them. If only the Pico fails, compare the arguments of Arm's functions with C's.
      - Copy from the last byte when the destination is above the source. __aeabi_memset takes the count before the value.
  contract:
    claim: the four memory functions keep their contracts
    build: contract
    needs: [links]
    that:
      - prints: { cases: calls }
    advice: Each line of output names a function and its arguments. The top of contract.c says what they mean.
    hints:
      - Think of a count of zero, odd addresses, overlap in both directions, and what each function returns.
      - memcmp goes by the first difference, does not stop at a zero, and compares its bytes as unsigned char.
  clears:
    claim: on the Pico, Arm's functions for clearing do clear
    build: contract
    needs: [contract]
    per_board:
      pico:
        - prints: { cases: zeros }
    advice: >-
      The editor happens never to read what __aeabi_memclr has cleared, but other code will. After
      `memclr` come the offset, the form (0 is the plain one) and the count. A cleared byte shows as 0.
    hints:
      - Each form of __aeabi_memclr takes an address and a count of bytes, which need not be a multiple of 4.
  guards:
    claim: a smashed stack is reported, and the firmware stops
    build: smash
    needs: [links]
    that:
      - prints: { cases: names }
      - says: { input: "Bartholomew Cubbins\nAda\n", output: "hello Bartholomew Cubbins\nstack smashed\n" }
    advice: __stack_chk_fail must report and never return. In this project it should then wait for good, and not trap.
    hints:
      - The compiler does the comparing. You supply the value, and what happens when it has changed.
      - board.h has a function that writes text, and one that never returns.
  unlikely:
    claim: the guard is a word that an overrun is unlikely to write
    build: smash
    needs: [guards]
    that:
      - measure: { of: { symbol_size: =__stack_chk_guard }, at_least: 4 }
      - says: { input: "Sixteen letters.\0\0\0\n", output: "hello Sixteen letters.\nstack smashed\n" }
      - says: { input: "Sixteen letters.    \n", output: "hello Sixteen letters.    \nstack smashed\n" }
      - says: { input: "AAAAAAAAAAAAAAAAAAAA\n", output: "hello AAAAAAAAAAAAAAAAAAAA\nstack smashed\n" }
    advice: >-
      The compiler compares one whole word, and notices an overrun only if that word has changed. Zeros,
      spaces and one letter over and over are what overruns write most, so a guard of those guards
      nothing. A variable with no first value is zero.
    hints:
      - Give __stack_chk_guard the type uintptr_t, and a first value whose four bytes all differ.

# The board's own runtime files pass all but `guards`, so every goal needs that one.
goals:
  - { title: Compare the object's list with the linker's, points: 1, checks: [listed, edits, guards] }
  - { title: Make the editor work, points: 2, checks: [edits, guards] }
  - { title: Keep the memory functions' contracts, points: 1, checks: [contract, clears, guards] }
  - { title: Catch a smashed stack, points: 1, checks: [unlikely] }

failures:
  starter: { check: links, says: putchar }
  wrong/empty-stubs: { check: edits, says: checks only names }
  wrong/always-forwards: { check: edits, says: differs }
  wrong/swapped-arguments: { check: edits, says: checks only names }
  wrong/only-the-c-names: { check: links, says: __aeabi_mem }
  wrong/signed-compare: { check: contract, says: memcmp }
  wrong/compares-from-the-end: { check: contract, says: memcmp }
  wrong/returns-the-end: { check: contract, says: did not return its first argument }
  wrong/clears-nothing: { check: clears, says: other code will }
  wrong/silent-guard: { check: guards, says: must report and never return }
  wrong/pasted-board-files: { check: guards, says: must report and never return }
  wrong/zero-guard: { check: unlikely, says: guards nothing }
  wrong/text-guard: { check: unlikely, says: guards nothing }
  wrong/one-byte-guard: { check: unlikely, says: one whole word }
  wrong/copied-the-error: { check: listed, says: not complete }
