# Commands that were put together wrongly. docs/explain.md describes the fields.

- id: embedded-feature-missing
  title: The Embedded feature is not switched on
  when:
    - says: [unable to load standard library for target]
  cause: >-
    swiftc looked for the full standard library, which does not exist for a microcontroller. The
    installation is probably fine.
  fix: >-
    Add `-enable-experimental-feature Embedded`. If that is there already, another swiftc ran, such
    as Xcode's: `bytelab doctor` says which one works.

- id: not-an-embedded-toolchain
  title: This Swift toolchain has no embedded standard library
  only_with: Xcode's toolchain, or a module that was built for the desktop
  when:
    - says: [cannot be imported in embedded Swift, cannot be imported in embedded mode]
  cause: >-
    Embedded code can import only modules that were built as Embedded Swift too, and that includes
    the standard library. Xcode's toolchain comes without such a build.
  fix: >-
    Use a toolchain from swift.org, and check it with `bytelab doctor`. If the module is your own,
    build it with `-enable-experimental-feature Embedded` as well.

- id: wmo-missing
  title: Embedded Swift needs whole-module optimisation
  when:
    - says: [(wmo) must be enabled]
  cause: >-
    With no runtime to fall back on, the compiler has to see every use of a generic at once. swiftc
    does not turn that on by itself.
  fix: Add `-wmo`.

- id: one-output
  title: Several sources are being compiled separately, with one output file
  when:
    - says: [cannot specify -o when generating multiple output files]
  cause: >-
    `-c` makes an object file for each source. swiftc makes a single one only under whole-module
    optimisation, which Embedded Swift needs anyway.
  fix: For Swift, add `-wmo`. For C, compile one source with each command.

- id: swift-triple
  title: Swift has no standard library for this triple
  when:
    - says: ["could not find module 'Swift' for target", "could not find module '_Concurrency' for"]
  cause: >-
    The triple picks a folder in the toolchain, so it must be spelled exactly as the folder is. The
    names that Rust and GCC use for the same chip do not work.
  fix: >-
    Use `-target armv6m-none-none-eabi` for the Pico and `-target riscv32-none-none-eabi` for the
    ESP32-C6.

- id: unknown-triple
  title: The compiler does not know this triple
  when:
    - says: ["unknown target '", unknown target triple, "unsupported option '-m* for target"]
  cause: >-
    A triple names an instruction set, a vendor, a system and an ABI, never a board. If it is
    missing, clang builds for your own computer and rejects the chip's `-m` flags.
  fix: >-
    Use `armv6m-none-none-eabi` for the Pico and `riscv32-none-none-eabi` for the ESP32-C6, after
    `-target` for swiftc or `--target=` for clang.

- id: parse-as-library-missing
  title: The file was compiled as a script, which has a `main` of its own
  when:
    - says: ["multiple definitions of symbol 'main'", module that contains top-level code]
  cause: >-
    swiftc takes a lone file, or one called `main.swift`, to be a script and generates a `main` for
    it. That clashes with yours.
  fix: Add `-parse-as-library`.

- id: driver-spelling
  title: "`-Wl,` is for a C compiler that calls the linker"
  when:
    - says: ["unknown argument*'-Wl,", "unrecognized option '-Wl,"]
  cause: >-
    GCC and clang take off `-Wl,` and hand the rest to the linker. swiftc and the linker itself do
    not know that spelling.
  fix: >-
    When you call the linker, drop the prefix: `-Map=firmware.map`. Through swiftc, put `-Xlinker`
    before each word.

- id: xcc-missing
  title: swiftc does not take processor flags directly
  when:
    - says: ["unknown argument: '-mcpu", "unknown argument: '-march", "unknown argument: '-mabi",
        "unknown argument: '-mfloat-abi", "unknown argument: '-fshort-enums"]
  cause: >-
    These flags belong to the clang inside swiftc. They decide how C headers are read and which
    instructions Swift emits.
  fix: Put `-Xcc` before each one.
  example: -Xcc -mcpu=cortex-m0plus -Xcc -mfloat-abi=soft

- id: xfrontend-missing
  title: Swift's flag for function sections goes to the frontend
  when:
    - says: ["unknown argument: '-ffunction-sections", "unknown argument: '-function-sections",
        unknown driver flag -function-sections]
  cause: >-
    `-ffunction-sections` is C's spelling. Without Swift's own, all code shares one section and
    `--gc-sections` can remove none of it.
  fix: Write `-Xfrontend -function-sections`.

- id: other-linkers-option
  title: This linker does not have that option
  when:
    - says: ["unknown argument '--no-enum-size-warning", "unknown argument '--no-warn-rwx",
        "unknown argument '--why-live", "unrecognized option '--why-", "unrecognized option '--icf"]
  cause: >-
    The two linkers share most options. `--icf` and `--why-extract` are ld.lld's alone, and
    `--why-live` needs a recent one. `--no-enum-size-warning` and `--no-warn-rwx-segments` are GNU
    ld's.
  fix: >-
    Remove the option. To learn why a symbol was kept, link with `--emit-relocs` and run
    `bytelab why`.

- id: wrong-cpu-name
  title: The compiler does not know this processor
  when:
    - says: [unknown target CPU, "to option '-mcpu=", "to option '-march=", unrecognized -mcpu,
        unrecognized -march, invalid arch name, ISA string must, does not take any feature options]
  cause: These flags name the core or its instruction set, not the chip or the board around it.
  fix: >-
    Use `-mcpu=cortex-m0plus -mfloat-abi=soft` for the Pico and `-march=rv32imac -mabi=ilp32` for
    the ESP32-C6.

- id: abi-needs-hardware
  title: The ABI needs registers that this processor lacks
  when:
    - says: ["ABI requires*-march", lacks an FPU, "Hard-float '* ABI can't be used"]
  cause: >-
    A hard-float ABI passes arguments in floating-point registers, and `lp64` in 64-bit ones.
    Neither chip has either.
  fix: Use `-mfloat-abi=soft` for the Pico and `-mabi=ilp32` for the ESP32-C6.

- id: arm-mode
  title: A Cortex-M runs only Thumb instructions
  when:
    - says: [does not support ARM mode]
  cause: "`-marm` asks for the 32-bit A32 instruction set, which no Cortex-M has."
  fix: Remove `-marm`. `-mcpu=cortex-m0plus` selects Thumb by itself.

- id: unknown-option
  title: The tool does not know this option
  when:
    - says: [unknown argument, unrecognized option, unrecognized command-line option,
        Unrecognized option, "unsupported option '"]
  cause: It is misspelled, has the wrong number of dashes, or is meant for another tool.
  fix: >-
    Compare it with the commands that `bytelab build` prints. Through swiftc, an option for clang
    needs `-Xcc` before it, one for the frontend `-Xfrontend` and one for the linker `-Xlinker`.

- id: input-missing
  title: A file that the command or the script names is not there
  when:
    - says: [o such file or directory, cannot find linker script, unable to find library,
        cannot find -l, bridging header * does not exist]
  cause: >-
    Names are relative to the folder where the command runs. An object file is also missing when
    the step that should have made it failed.
  fix: >-
    Fix any earlier error first, then check the spelling and the folder. `-L FOLDER` tells the
    linker where to find libraries and scripts that are included.

- id: no-input
  title: The command names no file to work on
  when:
    - says: [no input files]
  cause: >-
    The file was left out, a variable in the Makefile is empty, or an option such as `-o` or `-T`
    took the file's name as its own argument.
  fix: Print the whole command and check that each source or object file is in it.
