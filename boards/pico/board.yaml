title: Raspberry Pi Pico
chip: rp2040
# The chip's real memories. Segments are judged against these, not against a linker script.
memory:
  flash: { origin: 0x10000000, length: 0x200000 } # 2 MiB
  ram: { origin: 0x20000000, length: 0x42000 } # 264 KiB
triple: armv6m-none-none-eabi
rust_target: thumbv6m-none-eabi
gnu_prefix: arm-none-eabi
# For GCC, clang and, behind -Xcc, swiftc.
cpu_flags: [-mcpu=cortex-m0plus, -mfloat-abi=soft]
# GNU ld warns about every link of Swift with libgcc: their enums differ in size, though none passes
# between them, and libgcc does not say that it needs no executable stack.
gnu_ld_flags: [--no-enum-size-warning, -z, noexecstack]
