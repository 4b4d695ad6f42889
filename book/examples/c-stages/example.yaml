title: The four stages, one at a time
steps:
  flags:
    run: cat gcc.flags
  preprocess:
    run: |
      {gnu}-gcc @gcc.flags -E battery.c -o battery.i
      wc -l battery.c battery.i
      tail -n 14 battery.i
  compile:
    run: "{gnu}-gcc @gcc.flags -Os -S battery.i -o battery.s"
  levels:
    run: |
      {gnu}-gcc @gcc.flags -O0 -S sum.c -o - | expand | grep -vE '^ +[.@]' > O0.txt
      {gnu}-gcc @gcc.flags -O2 -S sum.c -o - | expand | grep -vE '^ +[.@]' > O2.txt
      pr -m -t -w 70 O0.txt O2.txt | expand
    language: asm
  assemble:
    run: |
      {gnu}-as {cpu} battery.s -o battery.o
      {gnu}-nm battery.o
  relocations:
    run: "{gnu}-objdump -dr -j .text.percent_left battery.o | tail -n +7"
  others:
    run: "{gnu}-gcc @gcc.flags -Os -g -c main.c sensor.c"
  unresolved:
    run: |
      {gnu}-ld {gnu_ld_flags} -T memory.ld --gc-sections \
          main.o battery.o board/*.o libgcc.a -o gauge.elf
    fails: true
  link:
    run: |
      {gnu}-ld {gnu_ld_flags} -T memory.ld --gc-sections -Map=gauge.map \
          main.o battery.o sensor.o board/*.o libgcc.a -o gauge.elf
      echo 2250 | bytelab run gauge.elf
  resolved:
    run: |
      {gnu}-nm gauge.elf | grep -E 'percent_left|read_millivolts|recalibrate|discharge'
      {gnu}-objdump --disassemble=percent_left -j .text gauge.elf | tail -n +7
  supplier:
    run: grep -A1 '^ .text.read_millivolts' gauge.map
  header:
    run: "{gnu}-readelf -h gauge.elf | grep -E 'Class|Data|Type|Machine|Entry'"
  sections:
    run: "{gnu}-objdump -h gauge.elf | tail -n +5"
    lines: 13
  line:
    run: |
      {gnu}-nm gauge.elf | grep -w main
      {gnu}-nm gauge.elf | grep -w main | cut -c1-8 | {gnu}-addr2line -fs -e gauge.elf
  images:
    run: |
      {gnu}-objcopy -O binary gauge.elf gauge.bin
      {gnu}-objcopy -O ihex gauge.elf gauge.hex
      wc -c gauge.bin gauge.hex
      head -n 3 gauge.hex
  all-at-once:
    run: |
      {gnu}-gcc @gcc.flags -Os -save-temps -c sensor.c
      ls sensor.*
listings:
  assembly: { file: battery.s, from: '\.section\s+\.text\.percent_left', to: '\.size\s+percent_left', language: asm }
