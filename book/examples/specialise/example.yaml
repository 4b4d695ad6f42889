title: Generics in a closed world
steps:
  copies:
    run: |
      swiftc @swift.flags -Osize -c Total.swift Board.swift -o App.o
      ld.lld -T memory.ld --gc-sections App.o board/*.o libgcc.a -o total.elf
      llvm-nm --print-size total.elf | swift demangle | grep -o '.* of App.total'
  refused:
    run: swiftc @swift.flags -Osize -c Open.swift Board.swift -o App.o
    fails: true
    lines: 1
  closed:
    run: |
      swiftc @swift.flags -Osize -c Closed.swift Board.swift -o App.o
      ld.lld -T memory.ld --gc-sections App.o board/*.o libgcc.a -o closed.elf
      echo 0 257 1 257 | bytelab run closed.elf
