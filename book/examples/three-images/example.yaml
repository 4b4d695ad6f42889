title: One firmware as BIN, HEX and UF2
steps:
  build:
    run: |
      clang @clang.flags -Os -c beacon.c
      ld.lld -T memory.ld --gc-sections beacon.o board/*.o libgcc.a -o beacon.elf
      bytelab run beacon.elf --seconds 1.2
  sections:
    run: llvm-objdump -h beacon.elf | grep -E 'Idx|TEXT|DATA|BSS'
  bin:
    run: |
      llvm-objcopy -O binary beacon.elf beacon.bin
      od -A x -t x1 -N 16 beacon.bin
  last-word:
    run: |
      tail -c 4 beacon.bin | od -A n -t x1
      tail -c 4 beacon.bin | od -A n -t x4
  hex:
    run: |
      llvm-objcopy -O ihex beacon.elf beacon.hex
      head -n 3 beacon.hex
      tail -n 3 beacon.hex
    replace: { '\r': '' }
  uf2:
    run: |
      bytelab image beacon.elf -o beacon.uf2
      od -A x -t x4 -N 48 beacon.uf2
  next-block:
    run: od -A x -t x4 -j 512 -N 48 beacon.uf2
  run-uf2:
    run: bytelab run beacon.uf2 --seconds 0.2
  far:
    run: |
      clang @clang.flags -c unit.c
      ld.lld -T far.ld --gc-sections beacon.o unit.o board/*.o libgcc.a -o far.elf
      for format in bin hex uf2; do bytelab image far.elf -o far.$format; done
      tail -n 4 far.hex
    replace: { '\r': '' }
figures:
  data-lma: load-address beacon.elf .data
  bin-bytes: file beacon.bin
  hex-bytes: file beacon.hex
