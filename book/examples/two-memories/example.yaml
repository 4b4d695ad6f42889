title: Which memory pays for a variable
steps:
  size:
    run: |
      {gnu}-gcc @gcc.flags -Os -c lamp.c
      {gnu}-ld {gnu_ld_flags} -T memory.ld --gc-sections \
          lamp.o board/*.o libgcc.a -o lamp.elf
      {gnu}-size lamp.elf
  symbols:
    run: "{gnu}-nm --size-sort -t d lamp.elf | grep -wE 'steps|label|pixels|mask'"
  constant:
    run: |
      sed 's/^uint32_t steps/const &/' lamp.c > const.c
      {gnu}-gcc @gcc.flags -Os -c const.c
      {gnu}-ld {gnu_ld_flags} -T memory.ld --gc-sections \
          const.o board/*.o libgcc.a -o const.elf
      {gnu}-size lamp.elf const.elf
  shortcut:
    run: bytelab diff lamp.elf const.elf
figures:
  flash: flash lamp.elf
  ram: ram lamp.elf
  table: size lamp.elf steps
  mask: size lamp.elf mask
  pointer: size lamp.elf label
maps:
  map: lamp.elf
