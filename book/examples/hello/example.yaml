title: A first firmware, built by hand
steps:
  flags:
    run: cat swift.flags
  compile:
    run: swiftc @swift.flags -Osize -c Hello.swift Board.swift -o App.o
  link:
    run: ld.lld -T memory.ld --gc-sections App.o board/*.o libgcc.a -o firmware.elf
  size:
    run: llvm-size firmware.elf
  image:
    run: |
      llvm-objcopy -O binary firmware.elf firmware.bin
      wc -c firmware.bin
  run:
    run: bytelab run firmware.bin --board {board}
  explain:
    run: ld.lld -T memory.ld --gc-sections board/*.o libgcc.a -o broken.elf 2>&1 | bytelab explain
    fails: true
    language: text,wrap
figures:
  flash: flash firmware.elf
  ram: ram firmware.elf
  image-bytes: file firmware.bin
listings:
  memory: { file: memory.ld, from: ^MEMORY }
maps:
  map: firmware.elf
