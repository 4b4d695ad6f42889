title: What each flag is for
vars:
  other_triple: { pico: thumbv6m-none-eabi, esp32c6: riscv32-none-none-elf }
  other_cpu: { pico: -mcpu=cortex-m3, esp32c6: -march=rv32ic }
steps:
  whole:
    run: |
      swiftc -target {triple} \
          {xcc_cpu} \
          -enable-experimental-feature Embedded -wmo -parse-as-library \
          -Osize -Xfrontend -function-sections \
          -module-name App -import-objc-header board.h \
          -c Average.swift Board.swift -o App.o
      ld.lld -T memory.ld --gc-sections App.o board/*.o libgcc.a -o average.elf
      echo 84 4 | bytelab run average.elf
  triple:
    run: swiftc @swift.flags -target {other_triple} -c Divide.swift 2>&1 | cut -d ';' -f 1
    fails: true
  cpu:
    run: |
      swiftc @swift.flags -Osize -c Divide.swift -o ours.o
      llvm-objdump -dr ours.o | grep -o -E '[_a-z]*div[a-z0-9]*'
      swiftc @swift.flags -Xcc {other_cpu} -Osize -c Divide.swift -o other.o
      llvm-objdump -dr other.o | grep -o -E '[_a-z]*div[a-z0-9]*'
  attributes:
    run:
      pico: llvm-readelf -A ours.o | grep -A1 -E 'TagName. CPU_(name|arch)$'
      esp32c6: llvm-readelf -A ours.o | grep -A1 'TagName. arch'
  no-mode:
    run: swiftc $(grep -v Embedded swift.flags) -c Divide.swift
    fails: true
  no-wmo:
    run: swiftc $(grep -v wmo swift.flags) -c Divide.swift
    fails: true
  script:
    run: swiftc $(grep -v library swift.flags) -c Alone.swift
    fails: true
    lines: 1
  levels:
    run: |
      for level in Onone O Osize; do \
          swiftc @swift.flags -$level -c Average.swift Board.swift -o $level.o && \
          ld.lld -T memory.ld --gc-sections $level.o board/*.o libgcc.a -o $level.elf; \
      done
      llvm-size Onone.elf O.elf Osize.elf
  sections:
    run: llvm-objdump -h App.o | grep -o ' \.text\.[^ ]*'
    lines: 3
  one-section:
    run: |
      swiftc $(grep -v sections swift.flags) -Osize -c Average.swift Board.swift -o Lump.o
      ld.lld -T memory.ld --gc-sections Lump.o board/*.o libgcc.a -o lump.elf
      llvm-size average.elf lump.elf
figures:
  flash: flash average.elf
  lump: flash lump.elf
  lump-bss: size lump.elf .bss
