- entry: ram-overflow
  files: { a.c: "char frame[9000];" }
  prepare: [gcc a.c]
  provoke: [link -T memory.ld a.o]

- entry: flash-overflow
  files: { a.c: "const char table[300000] = { 1 };" }
  prepare: [gcc a.c]
  provoke: [link -T memory.ld a.o]

- entry: region-overflow
  files: { a.ld: "MEMORY { BOOT2 : ORIGIN = 0, LENGTH = 1 }\nSECTIONS { .text : { *(.text*) } > BOOT2 }" }
  provoke: [link -T a.ld start.o]

- entry: undeclared-region
  files:
    a.ld: "MEMORY { FLASH : ORIGIN = 0, LENGTH = 1K }\nSECTIONS { .text : { *(.text*) } > ROM }"
    b.ld: "MEMORY { RAM : ORIGIN = 0, LENGTH = 1K }\ntop = ORIGIN(SRAM);"
  provoke: [link -T a.ld start.o, link -T b.ld start.o]

- entry: region-twice
  files: { a.ld: "MEMORY { RAM : ORIGIN = 0, LENGTH = 1K\nRAM : ORIGIN = 1K, LENGTH = 1K }" }
  provoke: [link -T a.ld start.o]

- entry: no-region
  files: { a.ld: "MEMORY { RAM (w) : ORIGIN = 0, LENGTH = 1K }\nSECTIONS { .text : { *(.text*) } }" }
  provoke: [lld -T a.ld start.o]

- entry: outside-region
  files: { a.ld: "MEMORY { FLASH : ORIGIN = 4K, LENGTH = 1K }\nSECTIONS { .text 0 : { *(.text*) } > FLASH }" }
  provoke: [ld -T a.ld start.o]

- entry: overlap
  files:
    a.c: "int count = 1;"
    a.ld: "SECTIONS { .text 0x100 : { *(.text*) }\n.data 0x100 : { *(.data*) } }"
  prepare: [gcc a.c]
  provoke: [link -T a.ld start.o a.o]

- entry: counter-backwards
  files:
    a.ld: "SECTIONS { .text 0x1000 : { *(.text*) . = 1; } }"
    b.ld: "SECTIONS { .text : { *(.text*) . = ADDR(.text) + 0x100; } }"
  provoke: [link -T a.ld start.o, ld -T b.ld start.o]

- entry: script-colon
  files: { a.ld: "SECTIONS {\n  .text: { *(.text*) }\n}" }
  provoke: [lld -T a.ld start.o]

- entry: script-comment
  files:
    a.ld: "SECTIONS {\n  // code\n  .text : { *(.text*) }\n}"
    b.ld: "MEMORY {\n  RAM (rw) ORIGIN = 0, LENGTH = 1K\n}"
  provoke: [lld -T a.ld start.o, lld -T b.ld start.o]

- entry: script-semicolon
  files:
    a.ld: "SECTIONS { .data : {\n  _sdata = .\n  *(.data*)\n} }"
    b.ld: "a = 1\nb = 2;"
  provoke: [lld -T a.ld start.o, lld -T b.ld start.o]

- entry: script-unclosed
  files: { a.ld: "SECTIONS { .text : { *(.text*) }\n", b.ld: "/* the map\nSECTIONS { }" }
  provoke: [lld -T a.ld start.o, link -T b.ld start.o]

- entry: script-number
  files: { a.ld: "MEMORY { RAM : ORIGIN = 0x2000_0000, LENGTH = 264KB }" }
  provoke: [lld -T a.ld start.o]

- entry: script-syntax
  files:
    colon.ld: "SECTIONS {\n  .text: { *(.text*) }\n}"
    comment.ld: "SECTIONS {\n  // code\n  .text : { *(.text*) }\n}"
    semicolon.ld: "a = 1\nb = 2;"
    word.ld: "SECTION { }"
    memory.ld: "MEMORY { RAM : START = 0, LENGTH = 1K }"
    flags.ld: "MEMORY { RAM (rq) : ORIGIN = 0, LENGTH = 1K }"
  provoke:
    - ld -T colon.ld start.o
    - ld -T comment.ld start.o
    - ld -T semicolon.ld start.o
    - link -T word.ld start.o
    - link -T memory.ld start.o
    - link -T flags.ld start.o

- entry: script-assignment-spaces
  files: { a.ld: "SECTIONS { .data : { _sdata=.; *(.data*) } }" }
  provoke: [ld -T a.ld start.o]

- entry: script-section-name
  files: { a.ld: "SECTIONS { .text : { *(.text*) } }\n_sidata = LOADADDR(.dat);" }
  provoke: [link -T a.ld start.o]

- entry: script-includes-itself
  files: { a.ld: "INCLUDE a.ld" }
  provoke: [link -T a.ld start.o]

- entry: discarded
  files:
    a.c: "const int table = 1;\nconst int *f(void) { return &table; }"
    a.ld: "SECTIONS { .text : { *(.text*) } /DISCARD/ : { *(.rodata*) } }"
  prepare: [gcc a.c]
  provoke: [link -T a.ld start.o a.o]

- entry: mixed-section-types
  files:
    a.c: "const int table = 1;\nconst int *f(void) { return &table; }"
    a.ld: "SECTIONS { .text : { *(.text*) } .rest : { *(.rodata* .ARM.exidx*) } }"
  prepare: [gcc -funwind-tables a.c]
  provoke: [lld -T a.ld start.o a.o --defsym=__aeabi_unwind_cpp_pr0=0]

- entry: out-of-range
  files:
    a.S: ".thumb\n.section .far, \"ax\"\nb _start\n"
    a.ld: "SECTIONS { .text 0x1000 : { *(.text*) } .far 0x9000 : { *(.far) } }"
  prepare: [gcc a.S]
  provoke: [link -T a.ld start.o a.o]

- entry: entry-missing
  files: { a.ld: "ENTRY(Reset)\nSECTIONS { .text : { *(.text*) } }" }
  provoke: [link -T a.ld start.o]

- entry: assertion
  files: { a.ld: 'ASSERT(0, "no room is left for the stack")' }
  provoke: [link -T a.ld start.o]

- among: [orphan-got]
  files: { a.c: "extern int count;\nint f(void) { return count; }", b.c: "int count;" }
  prepare: [clang -fPIC a.c b.c]
  provoke: [link -T memory.ld --orphan-handling=warn start.o a.o b.o]

- among: [orphan-small-data]
  board: esp32c6
  files: { a.c: "int count = 1;" }
  prepare: [gcc -msmall-data-limit=8 a.c]
  provoke: [link -T memory.ld --orphan-handling=warn start.o a.o]

- among: [orphan-metadata]
  files: { a.swift: "public func f() {}" }
  prepare: [swift a.swift]
  provoke: [link -T memory.ld --orphan-handling=warn --gc-sections -e _start start.o App.o]

- among: [orphan, orphan-bookkeeping]
  files: { a.c: '__attribute__((section(".commands"))) const int help = 1;' }
  prepare: [gcc a.c]
  provoke: [link -T memory.ld --orphan-handling=error start.o a.o]

- entry: rwx-segment
  board: esp32c6
  files: { a.c: "int count = 1;", a.ld: "SECTIONS { .all : { *(.text*) *(.sdata*) *(.data*) } }" }
  prepare: [gcc a.c]
  provoke: [ld --warn-rwx-segments -T a.ld start.o a.o]
