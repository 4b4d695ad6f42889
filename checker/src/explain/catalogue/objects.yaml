# Object files that cannot be linked together.

- id: float-abi
  title: The objects disagree about where floating-point arguments go
  when:
    - says: [different floating-point ABI, VFP register arguments, "-float modules with"]
  cause: >-
    One was built to pass them in floating-point registers and another in ordinary ones. Neither chip
    has floating-point registers.
  fix: >-
    Rebuild everything with `-mfloat-abi=soft` for the Pico, or `-march=rv32imac -mabi=ilp32` for the
    ESP32-C6. swiftc needs `-Xcc` before each flag, and libgcc must be the matching one.

- id: enum-size
  title: The objects disagree about the size of an enum
  weight: harmless
  when:
    - says: [" enums yet "]
  cause: >-
    Arm GCC makes an enum as small as it can, while Swift and clang use 4 bytes. A struct with an enum
    in it then has two layouts, and ld.lld does not even warn.
  fix: >-
    It matters only if an enum crosses between the two. Then give GCC `-fno-short-enums` or swiftc
    `-Xcc -fshort-enums`, or use `uint8_t` for the field.

- id: other-architecture
  title: An object was built for another processor
  when:
    - kind: abi-mismatch
  cause: >-
    It was compiled without the chip's flags, is left over from the other board, or is the wrong
    libgcc. The RISC-V GNU tools build and link 64-bit code unless they are told otherwise.
  fix: >-
    Find the odd one with `readelf -h -A`, and rebuild it with the same flags as the rest. For the
    ESP32-C6, GCC needs `-march=rv32imac -mabi=ilp32` and GNU ld needs `-m elf32lriscv`.

- id: duplicate
  title: A symbol is defined twice
  when:
    - kind: duplicate
  cause: >-
    Two files define it, a header defines it for each file that includes it, or one object is on the
    command line twice. The board support may define it already.
  fix: >-
    Keep one definition. A header should say `extern`, a private helper `static`, and a default that
    others may replace `__attribute__((weak))`.

- id: not-an-object
  title: The linker was given a file that it cannot link
  weight: root
  when:
    - says: [file format not recognized, unknown file type, file truncated]
  cause: >-
    It is source code, is cut short, or was built for your own computer. A linker tries to read any
    text file as a script, which gives baffling syntax errors.
  fix: Compile it with `-c` and the chip's flags, and link the `.o` file.

- id: executable-stack
  title: An object does not say whether its stack may hold code
  weight: harmless
  when:
    - says: [executable stack]
  cause: GNU ld warns when only some objects carry that note. Only an operating system would read it.
  fix: It is harmless in firmware. `-z noexecstack` turns it off.
