title: One line of a receipt
steps:
  build:
    run: |
      echo -T memory.ld --gc-sections --emit-relocs board/*.o libgcc.a > rest
      swiftc @swift.flags -Osize -c Till.swift Plain.swift Board.swift -o Plain.o
      swiftc @swift.flags -Osize -c Till.swift Grouped.swift Board.swift -o Grouped.o
      ld.lld Plain.o @rest -o plain.elf
      ld.lld Grouped.o @rest -o grouped.elf
      echo 1234567 | bytelab run grouped.elf --board {board}
  sizes:
    run: llvm-size plain.elf grouped.elf
  newcomers:
    run: |
      llvm-nm --just-symbol-name plain.elf | grep . > old.txt
      llvm-nm --size-sort --print-size --radix=d grouped.elf | grep -vwFf old.txt | tail -n 6 | swift demangle --simplified
  diff:
    run: bytelab diff plain.elf grouped.elf --top 5
  callers:
    run: |
      llvm-objdump -dr grouped.elf | swift demangle --simplified > grouped.txt
      grep -E '<[^.].*>:$|R_.*posix_memalign' grouped.txt | grep -B1 'R_.*posix_memalign'
  why:
    run: bytelab why grouped.elf posix_memalign --from announce
figures:
  plain-flash: flash plain.elf
  grouped-flash: flash grouped.elf
  growth: difference grouped-flash plain-flash
