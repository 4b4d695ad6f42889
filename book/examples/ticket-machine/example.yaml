title: A ticket machine and its linker script
steps:
  inputs:
    run:
      pico: |
        clang @clang.flags -Os -c tickets.c
        llvm-objdump -h tickets.o | grep -E 'Name|TEXT|DATA|BSS' | grep -v exidx
      esp32c6: |
        clang @clang.flags -Os -msmall-data-limit=8 -c tickets.c
        llvm-objdump -h tickets.o | grep -E 'Name|TEXT|DATA|BSS'
  link:
    run: |
      echo --gc-sections board/*.o libgcc.a > rest
      ld.lld -T chip.ld -T layout.ld tickets.o @rest -Map=tickets.map -o tickets.elf
      echo ab | bytelab run tickets.elf --board {board}
  map-file:
    run: grep -E 'VMA|tickets.o.*(text|data|bss)|  _[se](data|bss)' tickets.map
  outputs:
    run: llvm-objdump -h tickets.elf | grep -E 'Name|TEXT|DATA|BSS'
  no-at:
    run: |
      sed 's/AT> FLASH//' layout.ld > no-at.ld
      ld.lld -T chip.ld -T no-at.ld tickets.o @rest -o no-at.elf
      llvm-objdump -h --show-lma no-at.elf | grep -E 'Name|\.data'
      llvm-objcopy -O binary no-at.elf - | wc -c
  collected:
    run: ld.lld -T chip.ld -T layout.ld tickets.o @rest --print-gc-sections -o tickets.elf | grep tickets.o
  no-keep:
    run:
      pico: |
        sed -E 's/KEEP\((.*)\) }/\1 }/' layout.ld > no-keep.ld
        ld.lld -T chip.ld -T no-keep.ld tickets.o @rest --print-gc-sections -o no-keep.elf | grep -E '\(\.(boot|vectors)'
        bytelab run no-keep.elf --board {board} 2>&1 | fold -s
    fails: true
  table:
    run: |
      clang @clang.flags -Os -c checks.c
      ld.lld -T chip.ld -T layout.ld -T checks.ld checks.o @rest -o checks.elf
      llvm-nm -n checks.elf | grep -wE '_[se]checks|paper|power'
      bytelab run checks.elf --board {board}
  empty-table:
    run: |
      sed -E 's/KEEP\((.*)\)/\1/' checks.ld > lost.ld
      ld.lld -T chip.ld -T layout.ld -T lost.ld checks.o @rest -o lost.elf
      bytelab run lost.elf --board {board}
  peek:
    run: |
      clang @clang.flags -Os -c peek.c
      ld.lld -T chip.ld -T layout.ld -T label.ld peek.o @rest -o peek.elf
      llvm-nm peek.elf | grep -wE '_label|_paper_width'
      bytelab run peek.elf --board {board}
  fill:
    run: llvm-objdump -s -j .label peek.elf | tail -n 2
  swift-peek:
    run: |
      swiftc @swift.flags -import-objc-header peek.h -Osize -c Peek.swift Board.swift -o App.o
      ld.lld -T memory.ld -T label.ld App.o @rest -o swift-peek.elf
      bytelab run swift-peek.elf --board {board}
  orphans:
    run: |
      swiftc @swift.flags -Osize -c Count.swift Board.swift -o Count.o
      ld.lld -T chip.ld -T layout.ld Count.o @rest --orphan-handling=warn -o count.elf 2>&1 | grep -E 'got|swift'
  orphan-flags:
    run: llvm-readelf -S count.elf | grep -E 'Name| [0-9a-f]{2} +W?A'
  adopted:
    run: |
      ld.lld -T chip.ld -T layout.ld -T got.ld Count.o @rest -o adopted.elf
      echo 41 | bytelab run adopted.elf --board {board}
  usage:
    run: |
      clang @clang.flags -Os -c queue.c
      ld.lld -T chip.ld -T layout.ld queue.o @rest --print-memory-usage -o queue.elf
  overflow:
    run: |
      sed '/RAM/s/LENGTH = .*/LENGTH = 16K/' chip.ld > 16k.ld
      ld.lld -T 16k.ld -T layout.ld queue.o @rest --print-memory-usage -Map=16k.map -o 16k.elf
    fails: true
  overflow-gnu:
    run: "{gnu}-ld {gnu_ld_flags} -T 16k.ld -T layout.ld queue.o @rest -o 16k.elf"
    fails: true
  culprit:
    run: grep -E 'VMA|bss' 16k.map
  deep:
    run: |
      sed 's/16K/24K/' 16k.ld > 24k.ld
      ld.lld -T 24k.ld -T layout.ld queue.o @rest --print-memory-usage -o 24k.elf
      echo a | bytelab run 24k.elf --board {board} 2>&1 | fold -s
    fails: true
  guarded:
    run: ld.lld -T 24k.ld -T layout.ld -T stack.ld queue.o @rest -o guarded.elf 2>&1 | uniq
    fails: true
  reserved:
    run: ld.lld -T 24k.ld -T layout.ld -T reserve.ld queue.o @rest -o reserved.elf
    fails: true
  typo-lld:
    run: |
      sed 's/AT> FLASH/AT> ROM/' layout.ld > typo.ld
      ld.lld -T chip.ld -T typo.ld tickets.o @rest -o typo.elf
    fails: true
  typo-gnu:
    run: |
      {gnu}-ld {gnu_ld_flags} -T chip.ld -T typo.ld tickets.o @rest -o typo.elf
      llvm-objdump -h typo.elf | grep -E 'Name|\.data'
figures:
  data-address: address tickets.elf .data
  data-load: load-address tickets.elf .data
  queue-ram: ram queue.elf
  short: number overflow 'by (\d+) bytes'
listings:
  chip: { file: chip.ld }
maps:
  map: tickets.elf
