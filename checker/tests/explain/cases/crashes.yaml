- entry: swift-endless-generic
  files:
    a.swift: |
      func grow<T>(_ value: T, _ n: Int) -> Int { n == 0 ? 0 : grow((value, value), n - 1) + 1 }
      public func f(_ n: Int) -> Int { grow(1, n) }
  provoke: [swift a.swift]

- entry: out-of-memory
  memory_mib: 64
  files: { a.S: ".rept 1000000000\nnop\n.endr\n" }
  provoke: [gcc a.S]

- entry: file-too-large
  files: { a.S: ".space 1900000000\n" }
  provoke: [gcc a.S]

- entry: out-of-time
  cpu_seconds: 1
  files: { a.s: ".rept 100000\n.rept 100000\n.text\n.endr\n.endr\n" }
  provoke: [gcc a.s]

- entry: crash
  files: { a.c: "#pragma clang __debug crash", a.swift: "func f() {}" }
  provoke: [clang -fno-crash-diagnostics a.c, swift -debug-crash-immediately a.swift]
