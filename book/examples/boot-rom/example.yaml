title: What the boot ROM expects, and what it leaves to you
steps:
  layout:
    run: |
      clang @clang.flags -Os -c count.c
      ld.lld -T memory.ld --gc-sections count.o board/*.o libgcc.a -o count.elf
      llvm-objcopy -O binary count.elf count.bin
      llvm-nm -n count.elf | grep -wE 'boot2|boot_header|_start|vector_table|reset_handler|_estack'
  words:
    run:
      pico: od -A x -t x4 -j 240 -N 32 count.bin
      esp32c6: od -A x -t x4 -N 16 count.bin
  damage:
    run: |
      cp count.bin damaged.bin
      printf X | dd of=damaged.bin bs=1 seek=1 conv=notrunc status=none
      bytelab run damaged.bin --board {board} 2>&1 | fold -s
    fails: true
  no-setup:
    run: |
      clang @clang.flags -Os -c no_setup.c
      ld.lld -T memory.ld --gc-sections count.o no_setup.o \
          $(ls board/*.o | grep -v chip) libgcc.a -o no_setup.elf
      bytelab run no_setup.elf 2>&1 | fold -s
    fails: true
listings:
  guard: { file: memory.ld, from: ^ASSERT, to: '"\)$' }
  hand-over:
    file: boot.S
    from: 'Do what the core does at reset|^_start:'
    to: 'bx r1|tail reset_handler'
