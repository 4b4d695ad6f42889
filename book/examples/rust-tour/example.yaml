title: Rust, as the linker sees it
steps:
  flags:
    run: printf '%s\n' --target={rust_target} --edition=2024 -Copt-level=s -Csymbol-mangling-version=v0 > rust.flags
  hello:
    run: |
      rustc @rust.flags --crate-type staticlib hello.rs
      ld.lld -T memory.ld --gc-sections board/*.o libhello.a -o hello.elf
      bytelab run hello.elf
  names:
    run: |
      rustc @rust.flags --crate-type lib --emit obj motor.rs
      llvm-nm --extern-only motor.o
  demangle:
    run: llvm-nm --extern-only --demangle motor.o
  other-names:
    run: |
      rustc @rust.flags --crate-type lib --emit obj motor.rs -Cmetadata=next -o next.o
      llvm-nm motor.o next.o | grep limit
  calls:
    run: |
      rustc @rust.flags --crate-type lib --emit obj abi.rs
      llvm-objdump --no-show-raw-insn --disassemble-symbols=y_for_rust,y_for_c abi.o | grep -E '^ |>:'
    language: asm
  layout:
    run: llvm-objdump -s -j .rodata.FREE -j .rodata.FIXED abi.o | tail -n 4
  about:
    run: |
      rustc @rust.flags --crate-type lib --emit obj about.rs
      ld.lld -T about.ld --gc-sections about.o board/*.o libhello.a -o about.elf
      llvm-objdump -s -j .about about.elf | tail -n 2
      llvm-nm about.elf | grep -wE 'main|_sheap'
  reset:
    run:
      pico: |
        rustc @rust.flags --crate-type lib --emit obj reset.rs
        ld.lld -T reset.ld --gc-sections reset.o $(ls board/*.o | grep -v vectors) libhello.a -o reset.elf
        llvm-nm reset.elf | grep -E 'RESET_VECTOR|reset_handler'
        llvm-objdump -s -j .first reset.elf | tail -n 1
        bytelab run reset.elf
  naked:
    run: |
      rustc @rust.flags --crate-type lib --emit obj naked.rs
      llvm-objdump -dr --no-show-raw-insn naked.o | tail -n +6
    language: asm
  bounds:
    run: |
      rustc @rust.flags --crate-type lib --emit obj bounds.rs
      ld.lld -T memory.ld --gc-sections bounds.o board/*.o -o bounds.elf
      bytelab run bounds.elf
  mixed:
    run: |
      rustc @rust.flags --crate-type lib --emit obj countdown.rs
      swiftc $(sed s/board.h/countdown.h/ swift.flags) -Osize -c Launch.swift Board.swift -o App.o
      llvm-nm -A App.o countdown.o | grep -E ' (countdown_run|on_|default_)'
  default:
    run: |
      ld.lld -T countdown.ld --gc-sections App.o countdown.o board/*.o libgcc.a -o default.elf
      llvm-nm default.elf | grep -E ' (on|default)_finish'
      bytelab run default.elf
  override:
    run: |
      clang @clang.flags -Os -c liftoff.c
      ld.lld -T countdown.ld --gc-sections App.o countdown.o liftoff.o board/*.o libgcc.a -o override.elf
      bytelab run override.elf
  weak:
    run: rustc @rust.flags --crate-type lib --emit obj weak.rs
    fails: true
    lines: 7
  prices:
    run: |
      for way in plain formatted float sliced taken; do \
        rustc @rust.flags -g --crate-type staticlib --cfg $way price.rs && \
        ld.lld -T memory.ld --gc-sections --emit-relocs board/*.o libprice.a -o $way.elf; \
      done
      llvm-size plain.elf formatted.elf float.elf sliced.elf taken.elf
  largest:
    run: llvm-nm --size-sort --print-size --radix=d --demangle formatted.elf | grep 'core::' | tail -n 5
  needs:
    run: |
      rustc @rust.flags --crate-type lib --emit obj --cfg sliced price.rs
      llvm-nm --undefined-only --demangle price.o
  why:
    run: bytelab why sliced.elf pad_integral
  lto:
    run: |
      rustc @rust.flags --crate-type staticlib --cfg sliced -Clto price.rs
      ld.lld -T memory.ld --gc-sections board/*.o libprice.a -o lto.elf
      llvm-size sliced.elf lto.elf
figures:
  hello-flash: flash hello.elf
  plain-flash: flash plain.elf
  formatted-flash: flash formatted.elf
  float-flash: flash float.elf
  sliced-flash: flash sliced.elf
  taken-flash: flash taken.elf
  integer-cost: difference formatted-flash plain-flash
  float-cost: difference float-flash plain-flash
  slice-cost: difference sliced-flash taken-flash
  free-size: size abi.o FREE
  fixed-size: size abi.o FIXED
listings:
  reset-script: { file: { pico: reset.ld }, from: '^  \.first' }
