title: Two views of one struct
vars:
  other_abi: { pico: -mcpu=cortex-m4 -mfloat-abi=hard, esp32c6: -march=rv32ec -mabi=ilp32e }
steps:
  apart:
    run: |
      sed -i.old s/board.h/tag.h/ swift.flags
      {gnu}-gcc @gcc.flags -Os -DNAME_LENGTH=8 -c tag.c -o tag.o
      swiftc @swift.flags -Osize -D VERBOSE -c Label.swift Board.swift -o App.o
      ld.lld -T memory.ld --gc-sections App.o tag.o board/*.o libgcc.a -o apart.elf
      bytelab run apart.elf
  measure:
    run: llvm-nm --print-size tag.o | grep stored_tag
  together:
    run: |
      swiftc @swift.flags -Osize -D VERBOSE -Xcc -DNAME_LENGTH=8 -c Label.swift Board.swift -o App.o
      ld.lld -T memory.ld --gc-sections App.o tag.o board/*.o libgcc.a -o together.elf
      bytelab run together.elf
  other-abi:
    run: |
      {gnu}-gcc @gcc.flags {other_abi} -Os -DNAME_LENGTH=8 -c tag.c -o other.o
      ld.lld -T memory.ld --gc-sections App.o other.o board/*.o libgcc.a -o other.elf
    fails: [esp32c6]
  compare:
    run:
      pico: arm-none-eabi-readelf -A tag.o other.o | grep -E 'File:|CPU_arch:|VFP_args'
      esp32c6: llvm-readelf -h tag.o other.o | grep -E 'File:|Flags'
figures:
  in-c: size tag.o stored_tag
  in-swift: number apart 'size (\d+)'
