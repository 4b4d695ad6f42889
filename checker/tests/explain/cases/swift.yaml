- entry: swift-c-attribute
  before_swift: "6.3"
  files:
    a.swift: "@c enum Verdict: CInt { case ship }\n@c(go) func go() -> Verdict { .ship }"
    b.swift: "@c @implementation func go() {}"
  provoke: [swift a.swift, swift -diagnostic-style=llvm b.swift]

- entry: swift-section-attribute
  before_swift: "6.3"
  files: { a.swift: "@section(\".noinit\") var resets = 0", b.swift: "@used let version = 3" }
  provoke: [swift a.swift, swift b.swift]

- entry: swift-inline-attribute
  before_swift: "6.3"
  files: { a.swift: "@inline(always) func pause() {}" }
  provoke: [swift a.swift]

- entry: swift-export-attribute
  before_swift: "6.3"
  files: { a.swift: "@export(interface) public func start() {}" }
  provoke: [swift a.swift]

- entry: swift-specialized-attribute
  before_swift: "6.3"
  files: { a.swift: "@specialized(where T == Int) public func keep<T>(_ value: T) {}" }
  provoke: [swift a.swift]

- entry: swift-object-format
  before_swift: "6.3"
  files: { a.swift: "#if objectFormat(ELF)\nlet first = 1\n#endif" }
  provoke: [swift a.swift, swift -diagnostic-style=llvm a.swift]

- entry: swift-module-selector
  before_swift: "6.3"
  files: { a.swift: "func f() { Swift::print(1) }", b.swift: "let limit: Swift::Int = 1" }
  provoke: [swift a.swift, swift -diagnostic-style=llvm b.swift]

- entry: swift-parse-float
  before_swift: "6.4"
  files: { a.swift: "func volts(_ text: String) -> Double? { Double(text) }" }
  provoke: [swift a.swift, swift -diagnostic-style=llvm a.swift]

- entry: swift-string-from-value
  before_swift: "6.3"
  files: { a.swift: "func show(_ volts: Double) -> String { String(volts) }" }
  provoke: [swift a.swift]

- entry: swift-generic-requirement
  files:
    a.swift: |
      public protocol Port: AnyObject { func send<T>(_ value: T) }
      final class Wire: Port { func send<T>(_ value: T) {} }
      public func open() -> any Port { Wire() }
  provoke: [swift a.swift]

- entry: swift-captured-noncopyable
  files:
    a.swift: |
      struct Lease<T>: ~Copyable { var held: T? = nil; mutating func renew() {}; deinit {} }
      var later: (() -> Void)?
      public func start() { var lease = Lease<Int>(); lease.renew(); later = { lease.renew() } }
  provoke: [swift a.swift]

- entry: swift-existential
  files:
    a.swift: |
      public protocol Shape { var area: Int { get } }
      public func total(_ shapes: [any Shape]) -> Int { shapes[0].area }
  provoke: [swift a.swift, swift -diagnostic-style=llvm a.swift]

- entry: swift-untyped-throws
  files:
    a.swift: |
      enum Failure: Error { case short }
      public func read(_ n: Int) throws { if n < 0 { throw Failure.short } }
  provoke: [swift a.swift]

- entry: swift-cast
  files:
    a.swift: |
      public protocol Named {}
      public class Base {}
      public func isNamed(_ object: Base) -> Bool { object is Named }
  provoke: [swift a.swift]

- entry: swift-metatype
  files:
    a.swift: |
      public class Base {}
      public class Sub: Base {}
      public func isSub(_ object: Base) -> Bool { type(of: object) == Sub.self }
    b.swift: "public func kind() -> Any.Type { Int.self }"
  provoke: [swift a.swift, swift b.swift]

- entry: swift-reflection
  files: { a.swift: "func fields() { _ = Mirror(reflecting: 1) }", b.swift: "func f() { dump(1) }" }
  provoke: [swift a.swift, swift b.swift]

- entry: swift-codable
  files: { a.swift: "struct Reading: Codable { var value: Int }" }
  provoke: [swift a.swift]

- entry: swift-generic-method
  files:
    a.swift: |
      public class Log { public func write<T: BinaryInteger>(_ value: T) {} }
      public func make() -> Log { Log() }
  provoke: [swift a.swift]

- entry: swift-weak
  files: { a.swift: "class Node { weak var parent: Node? }" }
  provoke: [swift a.swift]

- entry: swift-key-path
  files:
    a.swift: |
      public struct Point { var x = 0, y = 0 }
      public func axis(_ first: Bool) -> KeyPath<Point, Int> { first ? \Point.x : \Point.y }
  provoke: [swift a.swift]

- entry: swift-desktop-module
  files: { a.swift: "import Foundation" }
  provoke: [swift a.swift]

- entry: swift-module
  files: { a.swift: "import Board" }
  provoke: [swift a.swift]

- entry: swift-unavailable
  files: { a.swift: "func show(n: Int) -> String { String(describing: n) }" }
  provoke: [swift a.swift]

- entry: swift-no-allocations
  files: { a.swift: "public final class Box {}\npublic func make() -> Box { Box() }" }
  provoke: [swift -no-allocations a.swift]

- entry: swift-static-string
  files: { a.swift: "func log(_ text: StaticString) {}\nfunc f(n: Int) { log(\"n = \\(n)\") }" }
  provoke: [swift a.swift]

- entry: swift-print
  files: { a.swift: "struct Point {}\nfunc f() { print(Point()) }", b.swift: "func f() { print(1, 2) }" }
  provoke: [swift a.swift, swift b.swift]

- entry: swift-top-level-code
  files: { a.swift: "print(1)", b.swift: "while true {}" }
  provoke: [swift a.swift, swift b.swift]

- entry: swift-global-state
  files: { a.swift: "var ticks = 0" }
  provoke: [swift -swift-version 6 a.swift]

- entry: swift-c-array
  files:
    a.h: "extern char _estack[]; extern unsigned char frame[153600];"
    a.swift: "func top() { _ = _estack }"
    b.swift: "func draw() { _ = frame }"
  provoke: [swift -import-objc-header a.h a.swift, swift -import-objc-header a.h b.swift]

- entry: swift-cdecl-type
  files: { a.swift: "struct Point {}\n@_cdecl(\"draw\") func draw(_ at: Point) {}" }
  provoke: [swift a.swift]

- entry: swift-section-feature
  before_swift: "6.3"
  files: { a.swift: "@_section(\".table\") let first = 1" }
  provoke: [swift a.swift]

- entry: swift-section-constant
  files: { a.swift: "@_silgen_name(\"read\") func read() -> Int\n@_section(\".table\") @_used public var first = read()" }
  provoke: [swift -enable-experimental-feature SymbolLinkageMarkers a.swift]

- entry: swift-inline-array
  files:
    a.swift: "func f(a: InlineArray<4, Int>) { for n in a { print(n) } }"
    b.swift: "func f(a: inout InlineArray<4, Int>) { a.append(1) }"
  provoke: [swift a.swift, swift b.swift]

- entry: swift-immutable
  files: { a.swift: "struct Counter { var n = 0; func add() { n += 1 } }" }
  provoke: [swift a.swift]

- entry: swift-brace
  files: { a.swift: "func f() {\n" }
  provoke: [swift a.swift, swift -diagnostic-style=llvm a.swift]

- entry: swift-not-in-scope
  files: { a.swift: "func blink() { Pin(25).toggle() }", b.swift: "func blink(_ pin: Pin) {}" }
  provoke: [swift a.swift, swift b.swift]

- entry: swift-integer-types
  files:
    a.swift: "func add(_ a: UInt8, _ b: Int) -> Int { a + b }"
    b.swift: "func wait(_ ms: UInt32) {}\nfunc f(n: Int) { wait(n) }"
    c.swift: "func wide(_ a: UInt8) -> Int { return a }"
  provoke: [swift a.swift, swift b.swift, swift c.swift]

- entry: swift-literal-overflow
  files: { a.swift: "public let sio: Int = 0xD000_0000" }
  provoke: [swift a.swift]

- entry: swift-slow-expression
  files: { a.swift: "func f(a: UInt8, b: Int) -> Int { 1 + a * 2 + 3 * b + 4 - 5 * a + 6 + b * 7 }" }
  provoke: [swift -solver-scope-threshold=100 a.swift]
