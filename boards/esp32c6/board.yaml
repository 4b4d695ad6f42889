title: ESP32-C6
chip: esp32c6
# The chip's real memories. Segments are judged against these, not against a linker script.
memory:
  flash: { origin: 0x42000000, length: 0x400000 } # 4 MiB, which both development boards have
  ram: { origin: 0x40800000, length: 0x80000 } # 512 KiB
triple: riscv32-none-none-eabi
rust_target: riscv32imac-unknown-none-elf
gnu_prefix: riscv64-unknown-elf
# For GCC, clang and, behind -Xcc, swiftc.
cpu_flags: [-march=rv32imac, -mabi=ilp32]
# Without separate-code, GNU ld puts .got in one segment with the code, and then warns about it.
gnu_ld_flags: [-m, elf32lriscv, -z, separate-code]
