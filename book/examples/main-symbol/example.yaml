title: How the start-up code finds main
steps:
  wanted:
    run: llvm-nm board/startup.o | grep -E 'main|reset_handler'
  missing:
    run: |
      swiftc @swift.flags -Osize -c Plain.swift Board.swift -o Plain.o
      ld.lld -T memory.ld --gc-sections Plain.o board/*.o libgcc.a -o plain.elf
    fails: true
  mangled:
    run: |
      llvm-nm Plain.o | grep main
      llvm-nm Plain.o | grep main | swift demangle
  exported:
    run: |
      swiftc @swift.flags -Osize -c Exported.swift Board.swift -o Exported.o
      llvm-nm Exported.o | grep -E 'main|App5start'
      ld.lld -T memory.ld --gc-sections Exported.o board/*.o libgcc.a -o exported.elf
      bytelab run exported.elf
  weak:
    run: |
      llvm-nm exported.elf | grep fault_handler
      swiftc @swift.flags -Osize -c Exported.swift Handler.swift Board.swift -o Handled.o
      ld.lld -T memory.ld --gc-sections Handled.o board/*.o libgcc.a -o handled.elf
      llvm-nm handled.elf | grep fault_handler
  attribute:
    run: |
      swiftc @swift.flags -Osize -c Attribute.swift Board.swift -o Attribute.o
      llvm-nm Attribute.o | grep -w main
