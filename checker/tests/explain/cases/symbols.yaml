- among: [allocator, stack-guard, atomics, putchar, arm-memory-helpers]
  files:
    a.swift: |
      public final class Node { var next: Node? }
      nonisolated(unsafe) var head: Node?
      @_cdecl("main") public func main(_ n: Int) {
        let node = Node()
        node.next = head
        head = node
        print(n)
      }
  prepare: [swift a.swift]
  provoke: [link -T memory.ld --gc-sections -e main App.o libgcc.a]

- entry: free-only
  board: esp32c6
  files:
    a.swift: |
      final class Counter { var n = 0; @inline(never) func add(_ more: Int) { n += more } }
      @_cdecl("main") public func main(_ n: Int) -> Int {
        let counter = Counter()
        counter.add(n)
        return counter.n
      }
  prepare: [swift a.swift]
  provoke: [link -T memory.ld --gc-sections -e main App.o libgcc.a]

- among: [float-to-text]
  before_swift: "6.3"
  files: { a.swift: "@_cdecl(\"main\") public func main(_ x: Double) { print(x) }" }
  prepare: [swift a.swift]
  provoke: [link -T memory.ld --gc-sections -e main App.o]

- among: [unicode-tables, random, maths-library, soft-float, integer-helpers, c-library]
  files:
    a.swift: |
      @_cdecl("main") public func main(_ text: UnsafePointer<CChar>, _ x: Double, _ n: Int) -> Int {
        print("\(x.squareRoot() * x)")
        return String(cString: text).count / Int.random(in: 1...n)
      }
  prepare: [swift a.swift]
  provoke: [lld --error-limit=0 -T memory.ld --gc-sections -e main App.o,
    ld -T memory.ld --gc-sections -e main App.o]

- among: [memory-functions, soft-float, integer-helpers]
  board: esp32c6
  files:
    a.c: |
      struct frame { char pixels[999]; };
      void clear(struct frame *to, struct frame *from) { *to = *from; }
      long long scale(long long a, long long b, float by) { return a / b * by; }
  prepare: [clang a.c]
  provoke: [link a.o]

- among: [swift-nonatomic]
  files:
    a.swift: |
      public final class Node {}
      nonisolated(unsafe) var head: Node?
      @_cdecl("main") public func main() { head = Node() }
  prepare: [swift -assume-single-threaded -enforce-exclusivity=unchecked a.swift]
  provoke: [link -T memory.ld --gc-sections -e main App.o libgcc.a]

- entry: main
  files:
    start.c: "int main(void);\nvoid _start(void) { main(); }"
    a.swift: "public func main() {}"
  prepare: [gcc start.c, swift a.swift]
  provoke: [link -T memory.ld --gc-sections -e _start start.o App.o]

- entry: linker-symbols
  files: { a.c: "extern char _sbss, _ebss, _sidata;\nint _start(void) { return &_ebss - &_sbss + _sidata; }" }
  prepare: [gcc a.c]
  provoke: [link -T memory.ld a.o]

- entry: global-pointer
  board: esp32c6
  files: { a.S: ".globl _start\n_start: la gp, __global_pointer$\n" }
  prepare: [gcc a.S]
  provoke: [ld -T memory.ld a.o]

- entry: table-bounds
  files:
    a.c: |
      __attribute__((used, section("commands"))) const int help = 1;
      extern const int __start_commands[], __stop_commands[];
      int _start(void) { return __stop_commands - __start_commands; }
    b.c: "extern const int __start_shell[];\nint _start(void) { return __start_shell[0]; }"
  prepare: [gcc a.c b.c]
  provoke: [lld -T memory.ld --gc-sections -z start-stop-gc a.o, link -T memory.ld b.o]

- among: [unwinder]
  files: { a.c: "void f(void);\nvoid _start(void) { f(); f(); }", f.c: "void f(void) {}" }
  prepare: [gcc -funwind-tables a.c, gcc f.c]
  provoke: [ld -T memory.ld a.o f.o libgcc.a, ld -T memory.ld a.o f.o]

- entry: c-library
  files: { a.c: "int printf(const char *, ...);\nvoid _start(void) { printf(\"hi\\n\"); }" }
  prepare: [gcc -fbuiltin a.c]
  provoke: [link -T memory.ld a.o]

- entry: malloc
  files: { a.c: "void *malloc(unsigned);\nvoid free(void *);\nvoid _start(void) { free(malloc(4)); }" }
  prepare: [gcc a.c]
  provoke: [link -T memory.ld a.o]

- entry: system-calls
  files: { a.c: "void *_sbrk(int);\nvoid _exit(int);\nvoid _start(void) { _exit(!_sbrk(4)); }" }
  prepare: [gcc a.c]
  provoke: [link -T memory.ld a.o]

- among: [swift-conformance]
  files:
    a.swift: |
      public protocol Sensor: AnyObject {}
      open class Part {}
      @_cdecl("main") public func main(_ raw: UnsafeRawPointer) -> Bool {
          Unmanaged<Part>.fromOpaque(raw)._withUnsafeGuaranteedRef { $0 as? any Sensor != nil }
      }
  prepare: [swift a.swift]
  provoke: [link -T memory.ld --gc-sections -e main App.o]

- entry: swift-mangled
  files:
    a.swift: |
      @_silgen_name("$e7Sensors4readSiyF") func read() -> Int
      @_cdecl("main") public func main() -> Int { read() }
  prepare: [swift a.swift]
  provoke: [link -T memory.ld --gc-sections -e main App.o]

- entry: rust-core
  files:
    a.rs: |
      #![no_std]
      #[unsafe(no_mangle)] pub fn _start(table: &[u8], at: usize) -> u8 { table[at] }
  prepare: [rustc a.rs]
  provoke: [link -T memory.ld a.o, link --no-demangle -T memory.ld a.o]

- entry: rust-panic-symbol
  files:
    a.rs: |
      #![no_std]
      #[unsafe(no_mangle)] pub fn _start() { panic!() }
  prepare: [rustc a.rs]
  provoke: [link -T memory.ld --gc-sections -e _start a.o libcore.rlib]

- entry: handler
  files: { a.c: "void reset_handler(void);\nvoid (*const vectors[])(void) = { reset_handler };" }
  prepare: [gcc a.c]
  provoke: [link -T memory.ld a.o]

- entry: undefined
  files:
    a.c: "__attribute__((visibility(\"hidden\"))) void blink(void);\nvoid _start(void) { blink(); }"
    a.ld: "top = stack_size + 4;"
    empty.c: ""
  prepare: [gcc a.c empty.c]
  provoke: [link -T memory.ld a.o, link -T a.ld empty.o]
