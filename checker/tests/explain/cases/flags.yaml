- entry: embedded-feature-missing
  files: { a.swift: "func f() {}" }
  provoke: [swiftc -target armv6m-none-none-eabi -wmo -c a.swift]

- entry: wmo-missing
  files: { a.swift: "func f() {}" }
  provoke: [swiftc -target armv6m-none-none-eabi -enable-experimental-feature Embedded -c a.swift]

- entry: one-output
  files: { a.swift: "func f() {}", b.swift: "func g() {}" }
  provoke:
    - swiftc -target armv6m-none-none-eabi -enable-experimental-feature Embedded -c a.swift b.swift -o a.o

- entry: swift-triple
  files: { a.swift: "func f() {}" }
  provoke:
    - swift -target thumbv6m-none-none-eabi a.swift
    - swiftc -target riscv32-none-none-elf -enable-experimental-feature Embedded -wmo -c a.swift

- entry: unknown-triple
  files: { a.swift: "func f() {}", a.c: "int x;" }
  provoke:
    - swiftc -target riscv32-unknown-elf -enable-experimental-feature Embedded -wmo -c a.swift
    - clang --target=pico a.c

- entry: parse-as-library-missing
  files:
    a.swift: '@_cdecl("main") func start() -> Int32 { 0 }'
    b.swift: "@main struct App { static func main() {} }"
  provoke:
    - swiftc -target armv6m-none-none-eabi -enable-experimental-feature Embedded -wmo -c a.swift
    - swiftc -target armv6m-none-none-eabi -enable-experimental-feature Embedded -wmo -c b.swift

- entry: driver-spelling
  files: { a.swift: "func f() {}" }
  provoke:
    - swiftc -Wl,-Map=a.map a.swift
    - link -Wl,-Map=a.map

- entry: xcc-missing
  files: { a.swift: "func f() {}" }
  provoke: [swiftc -mcpu=cortex-m0plus a.swift, swiftc -march=rv32imac a.swift]

- entry: xfrontend-missing
  files: { a.swift: "func f() {}" }
  provoke: [swiftc -function-sections a.swift, swiftc -ffunction-sections a.swift]

- entry: other-linkers-option
  provoke: [lld --no-enum-size-warning, ld --why-extract=a.txt, ld --icf=all]

- entry: unknown-option
  files: { a.c: "int x;", a.swift: "func f() {}", a.rs: "#![no_std]" }
  provoke: [cc --fast-please a.c, swiftc -Osmall a.swift, rustc --small a.rs, link --gc-section-s]

- entry: wrong-cpu-name
  files: { a.c: "int x;", a.swift: "func f() {}" }
  provoke: [cc -mcpu=rp2040 a.c, gcc -mcpu=cortex-m0+ a.c, swift -Xcc -mcpu=rp2040 a.swift]

- entry: wrong-cpu-name
  board: esp32c6
  files: { a.c: "int x;" }
  provoke: [cc -march=esp32c6 a.c]

- entry: abi-needs-hardware
  board: esp32c6
  files: { a.c: "int x;" }
  provoke: [gcc -mabi=ilp32f a.c, gcc -mabi=lp64 a.c]

- entry: abi-needs-hardware
  files: { a.c: "float f(float x) { return x; }" }
  provoke: [gcc -mfloat-abi=hard a.c]

- entry: arm-mode
  files: { a.c: "int x;" }
  provoke: [gcc -marm a.c]

- entry: input-missing
  files: { a.swift: "func f() {}" }
  provoke: [cc nowhere.c, swift -import-objc-header nowhere.h a.swift,
    swift nowhere.swift, rustc nowhere.rs, link nowhere.o, link -T nowhere.ld, link -lnowhere]

- entry: no-input
  provoke: [cc, link, swiftc -c]
