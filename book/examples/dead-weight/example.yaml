title: Code that nobody calls
steps:
  lumped:
    run: |
      echo {cpu} -ffreestanding > target
      echo {gnu_ld_flags} -T memory.ld calendar.o board/*.o > rest
      {gnu}-gcc @target -Os -c calendar.c
      {gnu}-gcc @target -Os -c units.c -o lumped.o
      {gnu}-ld @rest lumped.o libgcc.a --gc-sections -o lumped.elf
      llvm-nm lumped.elf | grep -E 'day|gamma|bright|fahr'
  split:
    run: |
      {gnu}-gcc @target -Os -ffunction-sections -fdata-sections -c units.c -o split.o
      llvm-size -A lumped.o split.o | grep -E '\.o |^\.(text|s?rodata)'
  collected:
    run: |
      {gnu}-ld @rest split.o libgcc.a --gc-sections --print-gc-sections -o split.elf 2>&1 | grep -o "removing.*split.o'"
      {gnu}-ld @rest split.o libgcc.a -o uncollected.elf
      llvm-size uncollected.elf lumped.elf split.elf
  last-wins:
    run: |
      {gnu}-gcc @target -O3 -c sum.c -o O3.o
      {gnu}-gcc @target -Os -c sum.c -o Os.o
      {gnu}-gcc @target -O3 -Os -c sum.c -o O3-Os.o
      {gnu}-gcc @target -Os -O3 -c sum.c -o Os-O3.o
      llvm-size O3.o Os.o O3-Os.o Os-O3.o
figures:
  lumped-flash: flash lumped.elf
  split-flash: flash split.elf
