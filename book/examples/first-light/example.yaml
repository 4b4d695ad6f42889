title: A dimmer, with and without a heap
steps:
  build:
    run: |
      swiftc @swift.flags -Osize -g -c Dimmer.swift Board.swift -o App.o
      ld.lld -T memory.ld --gc-sections App.o board/*.o libgcc.a -o dimmer.elf
      echo 3 | bytelab run dimmer.elf --seconds 0.02
  symbols:
    run: llvm-nm -j dimmer.elf | grep -v -E '^(_|\$[xdt]|\.L)' | swift demangle --simplified
  trap:
    run: echo 11 | bytelab run dimmer.elf --seconds 0.02
    fails: true
  chatty:
    run: |
      swiftc @swift.flags -Osize -c Chatty.swift Board.swift -o App.o
      ld.lld -T memory.ld --gc-sections App.o board/*.o libgcc.a -o chatty.elf
      llvm-nm -j chatty.elf | grep -x -E 'posix_memalign|free'
figures:
  flash: flash dimmer.elf
  chatty-flash: flash chatty.elf
