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
figures:
  flash: flash firmware.elf
  ram: ram firmware.elf
  text: size firmware.elf .text
  image-bytes: file firmware.bin
  main: address firmware.elf main
listings:
  memory: { file: memory.ld, from: ^MEMORY }
maps:
  map: firmware.elf
