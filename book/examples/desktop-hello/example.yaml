title: What the runtime weighs
boards: []
board_support: false
steps:
  records:
    run: |
      swiftc -O -parse-as-library -c open.swift -o open.o
      llvm-nm -j open.o | swift demangle --simplified | grep -E 'metadata for|witness table|field descriptor'
  static:
    run: |
      swiftc -O -static-stdlib hello.swift -o hello
      ./hello
      llvm-size hello
  collected:
    run: |
      swiftc -O -static-stdlib -Xlinker --gc-sections hello.swift -o hello-gc
      llvm-size hello-gc
  embedded:
    run: |
      swiftc -O -enable-experimental-feature Embedded -wmo hello.swift -o hello-embedded
      ./hello-embedded
      llvm-size hello-embedded
figures:
  total: number static '(\d+)\s+[0-9a-f]+\s+hello'
  total-embedded: number embedded '(\d+)\s+[0-9a-f]+\s+hello'
  picos: ratio total 2097152
