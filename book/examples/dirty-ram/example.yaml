title: Global variables, with and without start-up code
steps:
  hasty:
    run: |
      clang @clang.flags -Os -c globals.c hasty.c
      ld.lld -T memory.ld --gc-sections globals.o hasty.o \
          $(ls board/*.o | grep -v startup) libgcc.a -o hasty.elf
      bytelab run hasty.elf
  proper:
    run: |
      ld.lld -T memory.ld --gc-sections globals.o board/*.o libgcc.a -o proper.elf
      bytelab run proper.elf
  symbols:
    run: llvm-nm -n proper.elf | grep -wE '_sidata|_[se]data|_[se]bss|colour|presses'
  stored:
    run: |
      llvm-objcopy -O binary proper.elf proper.bin
      tail -c 4 proper.bin | od -An -t x4
  odd:
    run: |
      clang @clang.flags -Os -c odd.c
      ld.lld -T memory.ld --gc-sections odd.o board/*.o libgcc.a -o odd.elf
      bytelab run odd.elf 2>&1 | fold -s
    fails: [pico]
listings:
  data-rule: { file: sections.ld, from: '^  \.data :', to: '_sidata =' }
  startup: { file: startup.c, from: '^// The linker script defines', to: '^\}' }
maps:
  map: proper.elf
