# What Embedded Swift rejects, and the slips that firmware in Swift invites.

# Syntax of a later version comes first, because the errors that follow from it mislead.

- id: swift-c-attribute
  title: "`@c` needs Swift 6.3"
  weight: root
  when:
    - says: ["unknown attribute 'c'", "unknown attribute 'cdecl'"]
  cause: It gives a function or an enum to C. Before 6.3 there is only `@_cdecl`, for functions.
  fix: >-
    Write `@_cdecl("name")`, with the name in quotes, which works in every version. In place of a
    `@c enum Verdict: CInt`, declare a plain enum with that raw type and pass its `rawValue`.
  example: '@_cdecl("main") func main() -> CInt'

- id: swift-section-attribute
  title: "`@section` and `@used` need Swift 6.3"
  weight: root
  when:
    - says: ["unknown attribute 'section'", "unknown attribute 'used'"]
  cause: Before 6.3 they are experimental, and their names start with an underscore.
  fix: >-
    Write `@_section` and `@_used`, and add `-enable-experimental-feature SymbolLinkageMarkers`. Or
    define the variable in C, which works with every version.

- id: swift-inline-attribute
  title: "`@inline(always)` needs Swift 6.3"
  weight: root
  when:
    - says: ["unknown option 'always' for attribute 'inline'"]
  cause: Before 6.3 the option has two underscores, and is a request that the compiler may turn down.
  fix: Write `@inline(__always)`, which works in every version.

- id: swift-export-attribute
  title: "`@export` needs Swift 6.3"
  weight: root
  when:
    - says: ["unknown attribute 'export'"]
  cause: It says which module holds a function's code, so it matters only when there are several.
  fix: >-
    In a program of one module, remove it. Otherwise write `@_alwaysEmitIntoClient` for
    `@export(implementation)`, and `@_cdecl("name")` on a function that must have a symbol.

- id: swift-specialized-attribute
  title: "`@specialized` needs Swift 6.3"
  weight: root
  when:
    - says: ["unknown attribute 'specialized'"]
  cause: It asks for a copy of a generic function for one type. Before 6.3 it is `@_specialize`.
  fix: Remove it. Embedded Swift makes such a copy for every type that is used.

- id: swift-object-format
  title: "`#if objectFormat` needs Swift 6.3"
  weight: root
  when:
    - says: [invalid conditional compilation expression]
      shows: [objectFormat(]
  cause: It picks a section's name by the kind of object file, and came with `@section`.
  fix: Remove the condition and keep the branch for ELF, which both chips use.

- id: swift-module-selector
  title: "`Module::name` needs Swift 6.3"
  weight: root
  when:
    - shows: ["::"]
      says: [consecutive statements on a line, consecutive declarations on a line,
        expected expression, expected dictionary value type, "unexpected ':' in type",
        expected module member name]
  cause: From 6.3, two colons say which module a name comes from. They never reach into a type.
  fix: Write a dot, as in `Swift.min` and `Serial.write`.

- id: swift-parse-float
  title: Reading a floating-point number from text needs Swift 6.4
  when:
    - says: [no exact matches in call to initializer]
      shows: ["'Builtin.FPIEEE*(got 'String')", "'Builtin.FPIEEE*(got 'Substring')"]
  cause: Before 6.4, Embedded Swift has no `Double(text)` or `Float(text)`.
  fix: Read the digits as an integer, such as a count of hundredths, and keep it as one if you can.

- id: swift-untyped-throws
  title: A plain `throws` needs an existential
  when:
    - says: ["protocol type 'any Error'", "protocol type 'Error'", untyped throws is not available]
  cause: >-
    `throws` alone means "throws `any Error`", a box that can hold any type. In Embedded Swift that
    needs version 6.4, which usually puts the box on the heap.
  fix: Name the error type, on the function and on every caller that passes the error on.
  example: "func decode(_ byte: UInt8) throws(DecodeError) -> Packet"

- id: swift-metatype
  title: A type is used as a value at run time
  when:
    - says: [cannot use metatype, "protocol type '*.Type'"]
  cause: >-
    `Any.Type` and `type(of:)` need a description of each type in memory. Embedded Swift leaves those
    out before version 6.4.
  fix: >-
    Pass `T.Type` to a generic function, which the compiler resolves. To tell cases apart at run
    time use an enum, or `as?` between a class and its subclass.

- id: swift-existential
  title: A value of protocol type (`any`) needs the runtime
  when:
    - says: [cannot use a value of protocol type]
  cause: >-
    An `any P` or `Any` carries its type's metadata and witness table, to be looked up as the
    program runs. Embedded Swift settles every type while compiling, and allows such a value only
    from version 6.4.
  fix: >-
    Take `some P` or a generic parameter. For a mixed collection, use an enum with a case for each
    type. A protocol that inherits from `AnyObject` also works, but its objects live on the heap.
  example: "func report(_ sensor: some Sensor)"

- id: swift-cast
  title: A cast to a protocol or from `Any` needs the runtime
  when:
    - says: [cannot do dynamic casting, cannot perform a dynamic cast]
  cause: "`is` and `as?` look up a table of conformances, and Embedded Swift does not keep one."
  fix: >-
    Make the behaviour a requirement of the protocol, or switch over an enum. Casting from a class
    down to its subclass still works.

- id: swift-reflection
  title: Embedded Swift has no reflection
  when:
    - says: ["'Mirror' is unavailable", "'Mirror' in scope", "'dump' in scope", "'CustomReflectable'",
        "'init(reflecting:)' is unavailable"]
  cause: >-
    `Mirror` and `dump` read the names and types of fields from metadata, which is left out to save
    flash.
  fix: Give the type a method that writes out each field by name.

- id: swift-codable
  title: Embedded Swift has no `Codable`
  when:
    - says: ["codable' is unavailable", "'Codable' is unavailable", "protocol 'Decodable'",
        "protocol 'Encodable'"]
  cause: Its encoders and decoders are built on existentials and type metadata.
  fix: Drop the conformance, and write a method that reads or writes the bytes of each field.

- id: swift-generic-method
  title: A generic method of a class must be final
  when:
    - says: [non-final generic, "non-final, generic", "generic * in a class must be 'final'",
        "generic * in a class cannot be 'required'"]
  cause: >-
    A method that can be overridden has one slot in the class's table. A generic one is compiled
    once for each type that it is used with, and those copies cannot share a slot.
  fix: >-
    Mark the method or the class `final`, or make the type a struct. If subclasses must differ, let
    the final generic method call a plain one that they override.

- id: swift-generic-requirement
  title: A generic method cannot be called through `any`
  when:
    - says: [type cannot contain a generic method, "cannot use generic * on a value of type",
        cannot specialize generic function]
  cause: >-
    An `any P` finds each method in a table with one slot for it. A generic method is compiled once
    for each type that it is used with, and a parameter of type `some Q` makes a method generic.
  fix: >-
    Take `some P` in place of `any P`, so that the compiler knows the type. Or give the protocol's
    method a concrete parameter, such as `Int`, and convert before the call.

- id: swift-captured-noncopyable
  title: A closure that is stored cannot capture this noncopyable value
  when:
    - says: [capturing generic non-copyable type]
  cause: The closure would have to look up the `deinit` of a generic type as the program runs.
  fix: Pass the value to the closure as an argument, or keep it in a `final class`.

- id: swift-weak
  title: Embedded Swift has no weak or unowned references
  when:
    - says: ["'weak' cannot be used in embedded", "'unowned' cannot be used in embedded"]
  cause: They need extra bookkeeping for each object, which this runtime does not keep.
  fix: >-
    Pass the other object as an argument, or keep an index into a table. `unowned(unsafe)` works if
    you are sure that the object outlives the reference.

- id: swift-key-path
  title: A key path must be known while compiling
  when:
    - says: [cannot use key path]
  cause: A key path that is stored or chosen at run time is an object that describes types.
  fix: Use a closure such as `{ $0.x }`, or switch over an enum that names the fields.

- id: swift-no-allocations
  title: This code may allocate, and `-no-allocations` forbids that
  when:
    - says: [-no-allocations mode]
  cause: >-
    Classes, arrays, strings and escaping closures live on the heap. The flag is stricter than the
    linker: it also rejects some that the optimiser would have removed.
  fix: >-
    Use a struct, an `InlineArray` or a `StaticString`. The final word is whether the program links
    without `posix_memalign` and `free`.

- id: swift-desktop-module
  title: This module needs an operating system
  when:
    - says: ["module 'Foundation", "module 'Glibc'", "module 'Darwin'", "module 'Dispatch'"]
  cause: Foundation and its relatives are built on files, threads and the full runtime.
  fix: >-
    Remove the import. Use the standard library, and declare any C function that you need in the
    bridging header.

- id: swift-module
  title: The compiler cannot find this module
  when:
    - says: [no such module]
  cause: >-
    Files that are compiled together are one module and see each other without an import. So are the
    board's Swift files and yours, and the bridging header needs no import either.
  fix: Remove the import. For a module that really is separate, pass its folder with `-I`.

- id: swift-too-old
  title: This Swift is older than the course needs
  only_with: Swift 6.0 or 6.1
  when:
    - says: ["'String' is unavailable", "'InlineArray' in scope", "'Span' in scope",
        "'MutableSpan' in scope", "'RawSpan' in scope", "'MutableRawSpan' in scope"]
  cause: Embedded Swift gained `String` after 6.0. `InlineArray` and `Span` need Swift 6.2.
  fix: >-
    Run `bytelab doctor` to see which compiler is used, and `bytelab setup` to get 6.2 or later.
    Until then, use `StaticString`, a tuple and `UnsafeBufferPointer`.

- id: swift-unavailable
  title: This part of the standard library is not in Embedded Swift
  when:
    - says: [navailable in embedded Swift, "' is unavailable"]
  cause: What depends on type metadata or on an operating system is left out.
  fix: Do the job for the one type that you have, with a function of your own.

- id: swift-string-from-value
  title: "`String` has no initialiser for this value"
  when:
    - says: [no exact matches in call to initializer]
      shows: ["expected: '(describing:)'"]
  cause: >-
    Embedded Swift turns integers into text, but has no reflection to describe other types. Text
    from a `Float` or a `Double` needs Swift 6.3.
  fix: Write out each field yourself. Scale a fraction to an integer, and print its two parts.

- id: swift-print
  title: "`print` is simpler in Embedded Swift"
  when:
    - says: ["global function 'print", "label 'terminator:'"]
  cause: >-
    It takes one string, integer or Boolean. The desktop's version takes any number of `Any` values
    and describes them by reflection.
  fix: "Print one value at a time, with `terminator: \"\"` to stay on the line."

- id: swift-static-string
  title: A `StaticString` can only be a plain literal
  when:
    - says: ["type 'String' to *'StaticString'"]
  cause: >-
    It points at bytes in flash. An interpolation is put together at run time, so it makes a
    `String`, which brings in the allocator and about 20 KB of code.
  fix: Write the fixed text and the number in separate calls.
  example: |
    Serial.write("reading ")
    Serial.write(decimal: value)

- id: swift-top-level-code
  title: A statement stands outside any function
  when:
    - says: [not allowed at the top level]
  cause: >-
    With `-parse-as-library` a file holds only declarations. One `}` too many can also leave
    statements outside their function.
  fix: Move it into the entry point, or into a function that the entry point calls.

- id: swift-global-state
  title: Swift 6 rejects an unprotected global variable
  when:
    - says: [is not concurrency-safe]
  cause: The compiler assumes that several threads might use it at once.
  fix: >-
    Use `let` if it never changes. If no interrupt handler or second core touches it, declare it
    `nonisolated(unsafe) var`.

- id: swift-c-array
  title: Swift cannot import this C array
  when:
    - says: [cannot reference invalid declaration]
  cause: >-
    A C array arrives in Swift as a tuple, so it needs a stated length of at most 4,096. Neither a
    large buffer nor a linker symbol declared as `char name[]` has one.
  fix: Give the header a function that returns its address, and call that.
  example: static inline unsigned char *frame_start(void) { return frame; }

- id: swift-c-type
  title: A `@c` function may use only C's types
  only_with: Swift 6.3 or later
  when:
    - says: ["cannot be marked '@c' because", "'@c' enum must declare", "'@c' enum raw type"]
  cause: >-
    `@c` promises the C calling convention, which has no way to pass a Swift struct, array or string.
    An enum can pass only if it is marked `@c` too, and has an integer raw type.
  fix: >-
    Declare the enum as in `@c enum Verdict: CInt`, or return its `rawValue`. Otherwise use integers
    and pointers, or declare the struct in the bridging header.

- id: swift-c-name
  title: "`@c` takes its name without quotes"
  only_with: Swift 6.3 or later
  when:
    - says: ["expected C identifier in 'c' attribute"]
  cause: "`@_cdecl` takes a string, but `@c` takes an identifier, or nothing to keep the Swift name."
  fix: Write `@c(main)`, or `@_cdecl("main")`, which Swift 6.2 accepts too.

- id: swift-cdecl-type
  title: A function that C calls may use only C's types
  when:
    - says: [cannot be represented in Objective-C, cannot be represented in C]
  cause: >-
    `@_cdecl` promises the C calling convention, which has no way to pass a Swift struct, array or
    string. The message mentions Objective-C only because the two share this check.
  fix: >-
    Use integers and pointers, or declare the struct in the bridging header. For an enum, give it
    the raw type `CInt` and pass its `rawValue`.

- id: swift-section-feature
  title: Placing a Swift global in a section is an experimental feature
  when:
    - says: [SymbolLinkageMarkers]
  cause: Before Swift 6.3, `@_section` and `@_used` are off unless you ask for them.
  fix: >-
    Add `-enable-experimental-feature SymbolLinkageMarkers`, or keep the table in C. From Swift 6.3,
    write `@section` and `@used` with no flag.

- id: swift-section-renamed
  title: "`@_section` and `@_used` have new names"
  only_with: Swift 6.3 or later
  weight: harmless
  when:
    - says: ["renamed to '@section'", "renamed to '@used'"]
  cause: Swift 6.3 made them official, as `@section` and `@used`. The old names still work.
  fix: Drop the underscores, unless the code must also compile with Swift 6.2.

- id: swift-section-constant
  title: A global in a named section needs a constant value
  when:
    - says: ["constant*@_section", "constant*@section", "in a constant expression",
        "in a '@const' expression", in a literal expression, "'@const' value should be initialized",
        unsupported literal expression]
  cause: >-
    Its bytes are written into the image while compiling, and Swift can work out only a few kinds
    of value that early.
  fix: Use integer literals or tuples of them, or keep the table in C.

- id: swift-inline-array
  title: An `InlineArray` is not a collection
  when:
    - says: ["'InlineArray<*>' to conform to 'Sequence'", "'InlineArray<*>' has no member"]
  cause: >-
    Its length is part of its type and never changes, and it is copied whole, so it has no `append`,
    `map` or `for`-`in`.
  fix: Loop over its indices. To fill it bit by bit, keep a count of your own beside it.
  example: for i in samples.indices { total += samples[i] }

- id: swift-immutable
  title: The code changes a value that is constant here
  when:
    - says: ["'self' is immutable", "is a 'let' constant"]
  cause: >-
    A struct is a value, so changing one of its fields changes the whole of it. That is why code
    that worked with a class fails once the class is a struct.
  fix: Mark the method `mutating`, declare the variable with `var`, or take the parameter as `inout`.

- id: swift-brace
  title: The braces do not pair up
  when:
    - says: ["expected '}'", "extraneous '}'"]
  cause: The compiler notices only at the end of the file or of the declaration, often far from the slip.
  fix: Have your editor indent the file again, and look for where the indentation goes wrong.

- id: swift-not-in-scope
  title: Nothing of this name is declared
  when:
    - says: ["cannot find * in scope"]
  cause: >-
    It is misspelled, its file is not in the command, or it is a C name that the bridging header does
    not declare. Names like `Pin` in a tutorial's listing come from that author's own board code.
  fix: >-
    Check the spelling and the capitals. The course's board offers what is in `Board.swift` and
    `board.h`; C names need `-import-objc-header`.

- id: swift-integer-types
  title: Swift never converts between integer types by itself
  when:
    - says: ["of type 'Int*' to *type 'UInt", "of type 'UInt*' to *type 'Int",
        "of type 'UInt*' to *type 'UInt", "of type 'Int*' to *type 'Int",
        "operands of type 'UInt* and 'Int", "operands of type 'Int* and 'UInt",
        "operands of type 'UInt* and 'UInt"]
  cause: "`Int`, `Int32` and `UInt32` are different types, although each has 32 bits on these chips."
  fix: >-
    Convert one side. `UInt8(n)` traps if the value does not fit, and `UInt8(truncatingIfNeeded: n)`
    keeps the low bits.

- id: swift-literal-overflow
  title: The number does not fit in its type
  when:
    - says: [overflows when stored into]
  cause: >-
    `Int` has only 32 bits here, so it ends at `0x7FFF_FFFF`. The addresses of many registers are
    higher than that.
  fix: Use `UInt` or `UInt32` for addresses and masks, or a wider type for a count.

- id: swift-slow-expression
  title: The expression has too many possible types
  when:
    - says: [in reasonable time]
  cause: >-
    The compiler tries every type for each literal and operator. When one conversion is missing, it
    runs out of time before it can say which.
  fix: Split it into several `let` lines with their types written out. The real error will show.
