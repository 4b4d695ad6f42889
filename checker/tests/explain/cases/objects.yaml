- entry: float-abi
  files: { a.c: "float half(float x) { return x; }" }
  prepare: [gcc -mcpu=cortex-m4 -mfloat-abi=hard a.c]
  provoke: [ld -T memory.ld start.o a.o]

- entry: float-abi
  board: esp32c6
  files: { a.c: "float half(float x) { return x; }" }
  prepare: [gcc -march=rv32imafc -mabi=ilp32f a.c]
  provoke: [link -T memory.ld start.o a.o]

- entry: enum-size
  files: { a.c: "enum mode { OFF, ON };\nenum mode f(void) { return ON; }" }
  prepare: [clang a.c]
  provoke: [ld -T memory.ld start.o a.o]

- entry: other-architecture
  board: esp32c6
  files: { small.c: "void f(void) {}", wide.c: "void f(void) {}", arm.c: "void f(void) {}" }
  prepare:
    - gcc -march=rv32e -mabi=ilp32e small.c
    - gcc -march=rv64imac -mabi=lp64 wide.c
    - bare-clang --target=armv6m-none-eabi -c arm.c
  provoke:
    - link -T memory.ld start.o small.o
    - link -T memory.ld start.o wide.o
    - link -T memory.ld start.o arm.o

- entry: duplicate
  files: { a.c: "int ticks = 1;", b.c: "int ticks = 2;" }
  prepare: [gcc a.c b.c]
  provoke: [link -T memory.ld start.o a.o b.o]

- entry: not-an-object
  files: { a.c: "#include <stdint.h>\nint ticks;" }
  provoke: [ld -T memory.ld start.o a.c]

- among: [executable-stack]
  files: { a.c: "void f(void) {}" }
  prepare: [clang a.c]
  provoke: [ld -T memory.ld start.o a.o]
