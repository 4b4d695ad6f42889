title: What a rain gauge asks of the linker
vars:
  arm_only: { pico: ",aeabi,atomics", esp32c6: "" }
steps:
  owed:
    run: |
      mkdir runtime
      mv board/{memory_functions,stack_guard,putchar,heap,random{arm_only}}.o runtime
      echo -T memory.ld --gc-sections board/*.o > bare
      swiftc @swift.flags -Osize -c Gauge.swift Board.swift -o Gauge.o
      ld.lld Gauge.o @bare 2> errors.txt
    fails: true
  missing:
    run: grep undefined errors.txt
  who:
    run: grep -A2 'symbol:.*memcpy' errors.txt | swift demangle --simplified
  object:
    run: llvm-nm --undefined-only Gauge.o
  paid:
    run: |
      echo @bare runtime/*.o libgcc.a > full
      ld.lld Gauge.o @full -o gauge.elf
      echo 3 10 20 60 0 | bytelab run gauge.elf --board {board}
  loop:
    run: |
      clang @clang.flags -fhosted -Os -c clear.c
      llvm-nm --undefined-only clear.o
  helpers:
    run: |
      {gnu}-gcc @gcc.flags -Os -c helpers.c
      llvm-nm --undefined-only helpers.o
  inches:
    run: |
      clang @clang.flags -Os -DWITH_DOUBLE -c inches.c -o double.o
      clang @clang.flags -Os -c inches.c -o integer.o
      ld.lld double.o @full --why-extract=why.txt -o double.elf
      ld.lld integer.o @full -o integer.elf
      llvm-size double.elf integer.elf
  extracted:
    run: grep -E '^(reference|double.o)' why.txt
  storm:
    run: |
      swiftc @swift.flags -Osize -c Storm.swift Board.swift -o Storm.o
      ld.lld Storm.o @bare 2>&1 | grep -A2 -E 'symbol: (posix_memalign|free)' | swift demangle --simplified
    fails: true
  spy:
    run: |
      clang @clang.flags -Os -c spy.c
      ld.lld Storm.o spy.o @full --wrap=posix_memalign -o storm.elf
      echo 3 4 0 5 | bytelab run storm.elf --board {board}
  refused:
    run: "swiftc @swift.flags -Osize -no-allocations -c Storm.swift Board.swift -o Refused.o 2>&1 | grep -E '^[^ ]+ error:' | sort -u"
    fails: true
  recent:
    run: |
      swiftc @swift.flags -Osize -c Recent.swift Board.swift -o Recent.o
      rm runtime/heap.o
      ld.lld Recent.o @bare runtime/*.o libgcc.a -o recent.elf
      echo 3 4 0 5 0 1 0 2 0 7 0 | bytelab run recent.elf --board {board}
figures:
  double-flash: flash double.elf
  integer-flash: flash integer.elf
  double-cost: difference double-flash integer-flash
  storm-bytes: number spy 'size (\d+)'
