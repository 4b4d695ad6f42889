title: One file for the desktop and both chips
steps:
  desktop:
    run: |
      swiftc -O -static-stdlib Button.swift Desktop.swift -o app
      echo '..##..#######..#.' | ./app
      llvm-size app
  chip:
    run: |
      swiftc @swift.flags -Osize -c Button.swift Firmware.swift Board.swift -o App.o
      ld.lld -T memory.ld --gc-sections App.o board/*.o libgcc.a -o firmware.elf
      echo '..##..#######..#.' | bytelab run firmware.elf
      llvm-size firmware.elf
