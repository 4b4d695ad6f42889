title: A session with GDB
steps:
  build:
    run: |
      clang @clang.flags -O0 -gdwarf-4 -c pantry.c
      ld.lld -T memory.ld --gc-sections pantry.o board/*.o libgcc.a -o pantry.elf
  session:
    run: |
      bytelab run pantry.elf --gdb 0 < /dev/null > emulator.log 2>&1 &
      until grep -qs 127.0.0.1 emulator.log; do sleep 1; done
      address=$(grep -o '127.0.0.1:[0-9]*' emulator.log | tail -n 1)
      gdb-multiarch -nx -batch pantry.elf -ex "target remote $address" -x session.gdb
