title: Where a dashboard's bytes went
steps:
  build:
    run: |
      echo -T memory.ld --gc-sections --emit-relocs board/*.o libgcc.a > rest
      swiftc @swift.flags -Osize -c Dashboard.swift Gauge.swift Board.swift -o Osize.o
      ld.lld Osize.o @rest -Map=Osize.map -o Osize.elf
      echo 90 130 3000 120000 45000 | bytelab run Osize.elf --board {board}
  berkeley:
    run: llvm-size Osize.elf
  sections:
    run: llvm-size -A Osize.elf | grep -E '^section| [0-9]{9,}$'
  largest:
    run: llvm-nm --size-sort --print-size --radix=d Osize.elf | tail -n 8
  demangled:
    run: llvm-nm --size-sort --print-size --radix=d Osize.elf | grep drawGauge | cut -d' ' -f2- | swift demangle
    language: text,wrap
  simplified:
    run: llvm-nm --size-sort --print-size --radix=d Osize.elf | grep -i ' [tw] ' | tail -n 8 | swift demangle --simplified
  disassembly:
    run: llvm-objdump -d --no-show-raw-insn Osize.elf | swift demangle --simplified | sed -n '/<static Serial.write.*>:/,/^$/p'
    language: asm
  strings:
    run: llvm-objdump -s -j .rodata Osize.elf | tail -n +4
  map-file:
    run: grep -E 'VMA|:\(\.text' Osize.map | swift demangle --simplified | cut -c1-110
    lines: 16
  why:
    run: bytelab why Osize.elf serial_read_byte
  size:
    run: bytelab size Osize.elf --top 6
  levels:
    run: |
      swiftc @swift.flags -O -c Dashboard.swift Gauge.swift Board.swift -o O.o
      swiftc @swift.flags -Onone -c Dashboard.swift Gauge.swift Board.swift -o Onone.o
      ld.lld O.o @rest -o O.elf
      ld.lld Onone.o @rest -o Onone.elf
      llvm-size -A Osize.elf O.elf Onone.elf | grep -E 'elf|^\.(text|rodata|data|bss) '
  levels-diff:
    run: bytelab diff Osize.elf O.elf --top 6
  thin:
    run: |
      swiftc @swift.flags -Osize -c Dashboard.swift ThinGauge.swift Board.swift -o Thin.o
      ld.lld Thin.o @rest -o thin.elf
      bytelab diff Osize.elf thin.elf --top 8
figures:
  flash: flash Osize.elf
  text-Osize: size Osize.elf .text
  text-O: size O.elf .text
  thin-flash: flash thin.elf
  saved: difference flash thin-flash
  growth: difference text-O text-Osize
maps:
  map: Osize.elf
