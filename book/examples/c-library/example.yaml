title: printf from picolibc and from newlib
without: [memory_functions.c, aeabi.c, heap.c, putchar.c, random.c, stack_guard.c]
vars:
  quiet: { pico: "-Wl,--no-enum-size-warning,-z,noexecstack", esp32c6: "-Wl,-z,max-page-size=8" }
steps:
  picolibc-owed:
    run: |
      echo @gcc.flags -Os -nostartfiles -T memory.ld -Wl,--gc-sections {quiet} board/*.o > common
      {gnu}-gcc --specs=picolibc.specs report.c @common 2>&1 | grep -o 'undefined reference.*' | sort -u
    fails: true
  picolibc:
    run: |
      {gnu}-gcc --specs=picolibc.specs report.c picolibc_glue.c @common -o picolibc.elf
      bytelab run picolibc.elf --board {board}
  integer:
    run: |
      {gnu}-gcc --specs=picolibc.specs -DPICOLIBC_INTEGER_PRINTF_SCANF report.c picolibc_glue.c @common -o integer.elf
      llvm-size picolibc.elf integer.elf
  newlib-owed:
    run:
      pico: |
        {gnu}-gcc report.c @common 2>&1 | grep -o 'undefined reference.*' | sort -u
    fails: true
  newlib:
    run:
      pico: |
        {gnu}-gcc report.c newlib_glue.c @common -o newlib.elf
        {gnu}-gcc --specs=nano.specs report.c newlib_glue.c @common -Wl,-Map=nano.map -o nano.elf
        bytelab run nano.elf --board {board}
        llvm-size newlib.elf nano.elf
  extracted:
    run:
      pico: grep -A1 -E '^/.*\(lib_a-(nano-mallocr|sbrkr)\.o\)$' nano.map | sed 's|/[^ ]*/||'
figures:
  picolibc-flash: flash picolibc.elf
