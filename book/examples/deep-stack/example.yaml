title: How deep the stack goes
steps:
  build:
    run: |
      echo -T memory.ld --gc-sections board/*.o libgcc.a > rest
      clang @clang.flags -Os -fstack-usage -c main.c brackets.c
      ld.lld main.o brackets.o @rest -o brackets.elf
      llvm-size brackets.elf
  frames:
    run: cat main.su brackets.su
  prologue:
    run: llvm-objdump -d --no-show-raw-insn --disassemble-symbols=read_group brackets.elf | sed -n '/>:/,$p' | sed -n 1,5p
    language: asm
  shallow:
    run: echo '(ab)' | bytelab run brackets.elf --board {board}
  deep:
    run: echo '(a(b(c(d(e(f(g(h(i(j))))))))))' | bytelab run brackets.elf --board {board}
  painted:
    run: |
      clang @clang.flags -Os -c painted.c
      ld.lld painted.o brackets.o @rest -o painted.elf
      echo '(a(b(c(d(e(f(g(h(i(j))))))))))' | bytelab run painted.elf --board {board}
figures:
  frame: number frames 'read_group\s+(\d+)'
  shallow-depth: number shallow 'stack. ([\d,]+)'
  deep-depth: number deep 'stack. ([\d,]+)'
  extra: difference deep-depth shallow-depth
