- entry: outside-the-folder
  needs_confinement: true
  files: { a.c: '#include "../notes.h"', ../notes.h: "" }
  provoke: [cc a.c]

- entry: c-library-header
  board: esp32c6
  files: { a.c: "#include <stdio.h>" }
  provoke: [cc -nostdinc a.c]

- entry: c-freestanding
  board: esp32c6
  files: { a.c: "#include <stdint.h>" }
  provoke: [gcc -fhosted a.c]

- entry: c-header
  files: { a.c: '#include "bored.h"', a.swift: "func f() {}", a.h: '#include "bored.h"' }
  provoke: [cc a.c, swift -import-objc-header a.h a.swift]

- entry: c-standard-name
  files: { a.c: "uint32_t ticks;", b.c: "void *p = NULL;" }
  provoke: [cc a.c, cc b.c]

- entry: c-undeclared
  files: { a.c: "int f(void) { return _sbss; }" }
  provoke: [cc a.c]

- entry: c-implicit-function
  files: { a.c: "void f(void) { led_on(); }" }
  provoke: [cc a.c]

- entry: c-conflicting-types
  files: { a.c: "void *copy(void *to, unsigned n);\nvoid copy(char *to, int n) {}" }
  provoke: [cc a.c]

- entry: c-pointer-and-integer
  files: { a.c: "extern unsigned _sdata;\nvoid f(void) { unsigned *to = _sdata; *to = 0; }" }
  provoke: [cc a.c]

- entry: c-constant-initialiser
  files: { a.c: "extern unsigned _estack;\nconst unsigned vectors[] = { _estack };" }
  provoke: [cc a.c]

- entry: c-write-to-const
  files: { a.c: "const int table[2] = { 1, 2 };\nvoid f(void) { table[0] = 3; }" }
  provoke: [cc a.c]

- entry: c-section-conflict
  files:
    a.c: |
      __attribute__((section(".table"))) const int first = 1;
      __attribute__((section(".table"))) int second = 2;
  provoke: [cc a.c]

- entry: c-attribute-ignored
  files: { a.c: '__attribute__((sektion(".table"))) int first = 1;' }
  provoke: [cc a.c]

- entry: c-include-loop
  files: { a.c: '#include "a.h"', a.h: '#include "a.h"' }
  provoke: [cc a.c]

- entry: c-punctuation
  files: { a.c: "int f(void) { return 1 }" }
  provoke: [cc a.c]

- entry: asm-other-cpu
  files: { a.S: ".syntax unified\n.thumb\nsdiv r0, r0, r1\n" }
  provoke: [cc a.S]

- entry: asm-other-cpu
  board: esp32c6
  files: { a.S: "fadd.s fa0, fa0, fa1\n" }
  provoke: [clang a.S]

- entry: asm-zicsr
  board: esp32c6
  files: { a.S: ".attribute arch, \"rv32i2p1\"\ncsrw mtvec, t0\n" }
  provoke: [gcc a.S]

- entry: asm-unknown-instruction
  files: { a.S: "blink r0\n" }
  provoke: [cc a.S]

- entry: asm-unknown-instruction
  board: esp32c6
  files: { a.S: "ldr r0, =1\n" }
  provoke: [cc a.S]

- entry: asm-included-file
  files: { a.S: '.incbin "boot2.bin"' }
  provoke: [cc a.S]
