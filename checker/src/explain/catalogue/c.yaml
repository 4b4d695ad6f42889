# GCC, clang and their assemblers.

- id: outside-the-folder
  title: The compiler was not allowed to read this file
  when:
    - says: [Permission denied]
  cause: >-
    The checker builds in a folder that holds only the exercise's files, and lets the tools read
    nothing else. In a build of your own, the file's permissions are at fault.
  fix: Include only the exercise's files and the board's, by their plain names.

- id: c-freestanding
  title: GCC is looking for a C library's `stdint.h`
  when:
    - says: ["stdint.h: No such file"]
  cause: >-
    GCC's own `stdint.h` passes the job on to the C library unless it is told that there is none.
    The RISC-V GCC comes without one.
  fix: Add `-ffreestanding`.

- id: c-library-header
  title: This header belongs to a C library, and there is none
  when:
    - says: ["stdio.h", "stdlib.h", "string.h", "math.h", "assert.h", "unistd.h", "ctype.h"]
      shows: [No such file, file not found, no include path]
  cause: >-
    A compiler brings only headers that need no code behind them: `stdint.h`, `stddef.h`,
    `stdbool.h`, `stdarg.h`, `limits.h` and a few more.
  fix: >-
    Take `size_t` and `NULL` from `stddef.h`, and write to the serial port with the functions in
    `board.h`. For a project of your own, picolibc or newlib provides the rest.

- id: c-header
  title: The header was not found
  when:
    - says: [".h: No such file", "' file not found"]
  cause: >-
    `#include "name.h"` looks beside the source file and then in the `-I` folders. `<name.h>` skips
    the first of those.
  fix: Check the spelling and the capitals, use quotes for your own headers, or add `-I FOLDER`.

- id: c-include-loop
  title: A header includes itself
  weight: root
  when:
    - says: ["#include nested"]
  cause: It does so directly or through another header, and nothing stops the second visit.
  fix: Put `#pragma once` at the top of each header.

- id: c-standard-name
  title: This name comes from a standard header
  when:
    - says: ["type name 'uint*_t'", "type name 'int*_t'", "type name 'size_t'", "type name 'bool'",
        "'NULL' undeclared", "'true' undeclared", "'false' undeclared", "identifier 'NULL'",
        "identifier 'uint*_t'", "identifier 'size_t'", "identifier 'true'", "identifier 'false'"]
  cause: It is not built into the language, so each file that uses it has to include its header.
  fix: >-
    Include `<stdint.h>` for the sized integers, `<stddef.h>` for `size_t` and `NULL`, and
    `<stdbool.h>` for `bool`.

- id: c-implicit-function
  title: A function is called before it is declared
  when:
    - says: [implicit declaration of function, call to undeclared]
  cause: >-
    C reads from top to bottom. An older GCC only warns and guesses the types, and a wrong guess
    fails when the program runs.
  fix: Check the spelling, then include its header or put its prototype above the call.

- id: c-undeclared
  title: This name is not declared
  when:
    - says: ["' undeclared", undeclared identifier]
  cause: >-
    It is misspelled, or declared further down or in another file. The compiler never reads the
    linker script, so that script's symbols need a declaration too.
  fix: Declare it before its first use. For a linker symbol, only the address means anything.
  example: |
    extern uint32_t _sbss;
    uint32_t *word = &_sbss;

- id: c-conflicting-types
  title: Two declarations of this name disagree
  when:
    - says: [conflicting types for, incompatible redeclaration of library function]
  cause: >-
    The parameters or the result differ from an earlier prototype. The compiler also knows the
    standard prototypes of functions such as `memcpy`.
  fix: Copy the types from the declaration that the note points to, with each `const`.

- id: c-pointer-and-integer
  title: A number is used as an address, or an address as a number
  when:
    - says: [from integer without a cast, from pointer without a cast, integer to pointer conversion,
        pointer to integer conversion, comparison between pointer and integer]
  cause: >-
    With a linker symbol this usually means that `&` is missing: `_sdata` reads what is stored
    there, and `&_sdata` is the address that the script gave it.
  fix: Add the `&`. For a register, cast its address with `(volatile uint32_t *)`.

- id: c-constant-initialiser
  title: A global's first value must be known when linking
  when:
    - says: [initializer element is not]
  cause: >-
    The value is stored in the image, and no code runs to work it out. The address of a symbol is
    known by then; the contents of a variable are not.
  fix: Use a literal or an address such as `&_estack`, or assign the value inside a function.

- id: c-write-to-const
  title: The code writes to something that is `const`
  when:
    - says: [read-only location, read-only variable, read-only member, const-qualified type]
  cause: A `const` global stays in flash, where a store cannot change it.
  fix: Keep the part that changes in a small variable of its own, and leave the rest `const`.

- id: c-section-conflict
  title: One section is given both constant and writable data
  when:
    - says: [section type conflict]
  cause: A section has one set of permissions for everything in it.
  fix: Make every entry `const`, or give the writable ones another section.

- id: c-attribute-ignored
  title: The compiler ignored an attribute
  when:
    - says: ["attribute* ignored"]
  cause: >-
    It is misspelled, or this compiler lacks it, as some Arm builds of GCC lack `retain`. Whatever
    it was meant to do has not happened.
  fix: >-
    Check the spelling. To keep a table that nothing refers to, give it `used` and a `section`, and
    put `KEEP` round that section in the linker script.

- id: asm-zicsr
  title: The CSR instructions are an extension of their own
  when:
    - says: ["extension `zicsr'", "extension `zifencei'", "following: 'Zicsr'"]
  cause: Newer assemblers no longer count them as part of `rv32i`, although the ESP32-C6 has them.
  fix: >-
    Put `.option arch, +zicsr` before them. Adding `_zicsr` to `-march` works too, but GCC 12 then
    picks its 64-bit libgcc.

- id: asm-other-cpu
  title: This processor does not have that instruction
  when:
    - says: [processor does not support, instruction requires, "extension `*' required",
        lo register required, cannot honor width suffix]
  cause: >-
    The Cortex-M0+ has a small subset of Thumb: no divide, no floating point, and mostly `r0` to
    `r7`. The ESP32-C6 has no floating point either.
  fix: >-
    Use other instructions, or write this part in C. Do not change `-mcpu` or `-march` to get past
    the error, because the chip would then fault.

- id: asm-unknown-instruction
  title: The assembler cannot read this line
  when:
    - says: [bad instruction, invalid instruction, unrecognized opcode, unrecognized instruction,
        unknown operand, invalid operand for instruction, illegal operands, junk at end of line]
  cause: It is misspelled, a label lacks its colon, or the code is for the other board's processor.
  fix: >-
    The Pico takes Arm Thumb and the ESP32-C6 takes RISC-V. A file that uses `#define` or `#include`
    must end in a capital `.S`.

- id: asm-included-file
  title: The assembler cannot read a file that this one includes
  when:
    - says: ["file not found: ", Could not find incbin file, Could not find include file,
        "can't open * for reading"]
  cause: >-
    `.incbin` and `.include` look in the folder where the command runs. The checker's holds only the
    exercise's own files.
  fix: Check the name, or write the bytes out with `.byte`.

- id: c-punctuation
  title: Some punctuation is missing
  when:
    - says: ["expected ';'", "expected ')'", "expected '}'", "expected ','", "expected '='",
        expected declaration or statement at end]
  cause: The compiler notices only at the next word, which may be a line or more further on.
  fix: Look just before the place shown for a missing semicolon, bracket or brace.
