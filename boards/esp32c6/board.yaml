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
# The chip has no pages. With 4 KiB ones GNU ld puts .got in the same segment as the code, then
# warns that the code is writable. Below 8 it would load the ELF header as well.
gnu_ld_flags: [-m, elf32lriscv, -z, max-page-size=8]
