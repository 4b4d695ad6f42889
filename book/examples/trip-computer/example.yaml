title: Shrinking a trip computer
steps:
  first:
    run: |
      sh build.sh first Main.swift Speed.swift Report.swift Greet.swift
      cat first.txt
  empty:
    run: sh build.sh empty Empty.swift
  largest:
    run: llvm-nm --size-sort --print-size --radix=d first.elf | grep -i ' [tw] ' | tail -n 6 | cut -d ' ' -f 2- | swift demangle --simplified
  origins:
    run: bytelab size first.elf | grep -A 4 Origin
  why-double:
    run:
      pico: bytelab why first.elf __aeabi_ddiv
      esp32c6: bytelab why first.elf __divdf3
  second:
    run: |
      sh build.sh second Main.swift Speed2.swift Report.swift Greet.swift
      cmp first.txt second.txt
      bytelab diff first.elf second.elf --top 5
  third:
    run: |
      sh build.sh third Main.swift Speed2.swift Report2.swift Greet.swift
      cmp first.txt third.txt
  why-string:
    run: bytelab why third.elf _StringGuts.grow
  fourth:
    run: |
      sh build.sh fourth Main.swift Speed2.swift Report2.swift Greet2.swift
      cmp first.txt fourth.txt
  all:
    run: llvm-nm --size-sort --print-size --radix=d fourth.elf | tail -n 8 | cut -d ' ' -f 2- | swift demangle --simplified
figures:
  floor: flash empty.elf
  first-bytes: flash first.elf
  second-bytes: flash second.elf
  third-bytes: flash third.elf
  fourth-bytes: flash fourth.elf
  double-saved: difference first-bytes second-bytes
  report-saved: difference second-bytes third-bytes
  greet-saved: difference third-bytes fourth-bytes
