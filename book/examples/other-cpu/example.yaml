title: One function, built for two processors
vars:
  larger: { pico: -mcpu=cortex-m4, esp32c6: -march=rv32imac_zbb -mabi=ilp32 }
steps:
  compare:
    run: |
      {gnu}-gcc {cpu} -ffreestanding -Os -c width.c -o right.o
      {gnu}-gcc {larger} -ffreestanding -Os -c width.c -o wrong.o
      {gnu}-objdump -d right.o wrong.o | grep -E '^ |format'
  crash:
    run: |
      {gnu}-gcc @gcc.flags -Os -c main.c
      {gnu}-ld {gnu_ld_flags} -T memory.ld --gc-sections \
          main.o wrong.o board/*.o libgcc.a -o wrong.elf
      bytelab run wrong.elf 2>&1 | fold -s
    fails: true
  attributes:
    run: "{gnu}-readelf -A main.o wrong.o | grep -E 'File:|_arch:|THUMB_ISA'"
  by-hand:
    run: "{gnu}-gcc @gcc.flags -Os -pipe -c by_hand.c"
    fails: true
  thumb:
    run:
      pico: |
        {gnu}-gcc -mcpu=cortex-m4 -mthumb -ffreestanding -Os -c width.c -o thumb.o
        cmp thumb.o wrong.o && echo identical
        {gnu}-gcc -ffreestanding -Os -c width.c -o default.o
        {gnu}-objdump -d default.o | grep '^ '
