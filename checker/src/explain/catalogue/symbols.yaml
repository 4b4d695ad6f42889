# Undefined symbols, by family: what needs them, how to supply them and how to do without.

- id: allocator
  title: The program needs a heap, and nothing provides one
  when:
    - names: [posix_memalign]
    - names: [free]
      with_undefined: posix_memalign
  cause: >-
    Swift calls `posix_memalign` and `free` for class instances, arrays, strings, dictionaries,
    escaping closures and `indirect` enums. The linker names the runtime function, never your line.
    The need is there even if that code never runs.
  fix: >-
    To do without, use structs, `InlineArray`, `StaticString` or a small fixed-size
    `withUnsafeTemporaryAllocation`; `-no-allocations` points at suspect lines. To have a heap, define
    both functions, since newlib lacks the first. If nothing allocates, check for
    `-Xfrontend -function-sections` and `--gc-sections`, which drop the unused runtime.
  example: |
    int posix_memalign(void **result, size_t alignment, size_t size);
    void free(void *block);

- id: malloc
  title: C code asks for a heap, and nothing provides one
  when:
    - names: [malloc, calloc, realloc, aligned_alloc, memalign]
    - names: [free]
      with_undefined: malloc
  cause: These functions are in a C library, and none is linked. Swift itself never calls `malloc`.
  fix: Use a static array or the stack. Otherwise define them, or link picolibc or newlib.

- id: free-only
  title: Nothing allocates, but the code that frees an object is still linked
  when:
    - names: [free]
  cause: >-
    The optimiser moved a class instance to the stack, but its reference is still counted, and
    releasing a reference can call `free`.
  fix: >-
    Make the class a struct, with `mutating` methods and `inout` parameters. Where a heap is allowed,
    defining an empty `free` is enough.

- id: swift-platform
  title: Swift's platform layer is not provided
  only_with: development versions of Swift after 6.3
  when:
    - names: [_swift_allocate, _swift_deallocate, _swift_alignedAllocate, _swift_alignedFree,
        _swift_generateRandom*, _swift_writeToStandardOutput, _swift_writeCharToStandardOutput]
  cause: >-
    This compiler asks for memory, random numbers and output through hooks of its own, in place of
    `posix_memalign`, `arc4random_buf` and `putchar`.
  fix: Avoid the feature that the name suggests, or define the hook and have it call the C function.

- id: stack-guard
  title: The stack protector's two symbols are missing
  when:
    - names: [__stack_chk_*]
  cause: >-
    Swift puts a guard value beside a buffer on the stack and checks it before returning. Allocating,
    printing a number and temporary buffers all do that.
  fix: >-
    Define both, or turn the check off with `-Xfrontend -disable-stack-protector`.
    `-fno-stack-protector` does that for C only.
  example: |
    uintptr_t __stack_chk_guard = 0x5a17c0de;
    void __stack_chk_fail(void) { __builtin_trap(); }

- id: atomics
  title: This core has no atomic instructions, so they became calls
  when:
    - names: [__atomic_*, __sync_*]
  cause: >-
    Swift counts references and initialises lazy globals atomically. The Cortex-M0+ needs a function
    for each such operation, and neither libgcc nor newlib has them.
  fix: >-
    Define each one to do its work with interrupts off, or avoid classes, arrays and globals whose
    first value is computed. On the ESP32-C6, `-march` has lost its `a`: use `rv32imac`.

- id: swift-nonatomic
  title: Single-threaded mode calls a function that the runtime lacks
  when:
    - names: [swift_nonatomic_*]
  cause: "`-assume-single-threaded` swaps the atomic reference counting for calls that nothing defines."
  fix: Remove that flag, and supply the `__atomic_` functions if the linker asks for them.

- id: swift-conformance
  title: A cast to a protocol needs a runtime that Embedded Swift lacks
  when:
    - names: [swift_conformsToProtocol*]
  cause: >-
    `as? any P` and `is any P` look the type up in a table of conformances while the program runs.
    Firmware has no such table, though the compiler lets the cast of a class through.
  fix: Keep the value in a variable of that protocol's type, or use an enum with a case for each kind.

- id: memory-functions
  title: The compiler calls a memory function that nothing defines
  when:
    - names: [memcpy, memmove, memset, memcmp, bcmp]
  cause: >-
    Copying, clearing or comparing a large value becomes such a call even though you never wrote
    one. They belong to the C library; libgcc does not have them.
  fix: >-
    Write each as a byte loop, and compile it with `-ffreestanding` so that the loop is not turned
    into a call to itself. `memmove` must copy backwards when the destination overlaps the end of the
    source.

- id: arm-memory-helpers
  title: Arm's own names for the memory functions are missing
  when:
    - names: [__aeabi_mem*]
  cause: >-
    On Arm, Swift, clang and Rust copy and clear through these helpers. Defining `memcpy` and
    `memset` is not enough, and libgcc does not have them.
  fix: >-
    Define each as a call to the plain function; those that end in 4 or 8 can share the code. Mind
    that `__aeabi_memset` takes its size before its value.
  example: |
    void __aeabi_memcpy(void *to, const void *from, size_t size);
    void __aeabi_memset(void *to, size_t size, int value);
    void __aeabi_memclr(void *to, size_t size);

- id: unwinder
  title: Something refers to the exception unwinder
  when:
    - names: [__aeabi_unwind_cpp_pr*, __exidx_start, __exidx_end, _Unwind_*, __gxx_personality_*]
  cause: >-
    Arm objects can carry unwinding tables, as Swift's Unicode archive does. They pull in libgcc's
    unwinder, which this firmware will never run.
  fix: >-
    Define `__aeabi_unwind_cpp_pr0` and `__aeabi_unwind_cpp_pr1` as empty functions, so that the
    unwinder stays out. Compile your own C with `-fno-unwind-tables`.

- id: soft-float
  title: Floating-point arithmetic needs helper functions on this chip
  when:
    - names: [__aeabi_f*, __aeabi_d*, __aeabi_c*cmp*, __aeabi_*2f, __aeabi_*2d, __*sf2, __*sf3, __*df2,
        __*df3, __*tf2, __*tf3, __float*, __fix*]
  cause: >-
    Neither chip has a floating-point unit, so each operation is a call. `Float` costs about 2 KB and
    `Double` about 4 KB, and Swift's `Dictionary` uses `Double` inside.
  fix: >-
    Count in integers, such as hundredths of a degree. Or link libgcc after your objects: GCC prints
    its path when given the chip's flags and `-print-libgcc-file-name`.

- id: integer-helpers
  title: This arithmetic needs helper functions on this chip
  when:
    - names: [__aeabi_*div*, __aeabi_l*, __aeabi_ul*, __*si2, __*si3, __*di2, __*di3, __*di4,
        __mulosi4, __gnu_thumb1_case_*]
  cause: >-
    The Cortex-M0+ cannot divide, and neither chip has 64-bit instructions, so the compiler calls a
    function. On Arm, Swift's overflow check on `*` and GCC's `switch` tables need helpers too.
  fix: >-
    Link libgcc after your objects: GCC prints its path when given the chip's flags and
    `-print-libgcc-file-name`. To do without, keep to 32 bits, divide by powers of two and use `&*`.

- id: putchar
  title: "`print` has nowhere to send its bytes"
  when:
    - names: [putchar]
  cause: Swift's `print` hands each byte to `putchar`, and only you know where output should go.
  fix: Define it, or write to the serial port directly.
  example: int putchar(int byte) { serial_write_byte(byte); return byte; }

- id: random
  title: The program needs a source of random bytes
  when:
    - names: [arc4random_buf, arc4random, getentropy, _getentropy]
  cause: "`random` and `shuffled` use it, and so do `Set` and `Dictionary`, to seed their hashing."
  fix: >-
    Define `void arc4random_buf(void *buffer, size_t size)` to fill the buffer. To do without, pass a
    generator of your own with `using:`, and search an array in place of a dictionary.

- id: unicode-tables
  title: This string operation needs Swift's Unicode tables
  when:
    - names: [_swift_stdlib_*]
  cause: >-
    Comparing, hashing, counting or splitting a `String` follows Unicode's rules. Their tables are a
    separate archive: with it `count` makes an image of about 20 KB, and `==` one of about 50 KB.
  fix: >-
    Work on bytes, with `text.utf8.count` or `a.utf8.elementsEqual(b.utf8)`. Or link
    `libswiftUnicodeDataTables.a`, from `lib/swift/embedded/TRIPLE/` in the toolchain.

- id: float-to-text
  title: This Swift cannot turn a floating-point number into text
  when:
    - names: [swift_float*ToString]
  cause: Printing or interpolating one calls a function that Embedded Swift lacks. It needs Swift 6.3.
  fix: Scale it to an integer, and print the whole part and the fraction separately.

- id: maths-library
  title: This function is in the C maths library
  when:
    - names: [sqrt, sqrtf, ceil, ceilf, floor, floorf, round, roundf, rint, rintf, trunc, truncf, fmod,
        fmodf, fma, fmaf, pow, powf, exp, expf, log, logf, sin, sinf, cos, cosf, tan, tanf, atan2,
        atan2f]
  cause: >-
    Swift's `squareRoot()` and `rounded()` call it, and `Dictionary` calls `ceil` as it grows. libgcc
    has only the basic arithmetic.
  fix: Use integers or a table. Otherwise define it, or link `libm` from picolibc or newlib.

- id: main
  title: Nothing is exported under the plain name `main`
  when:
    - names: [main]
  cause: >-
    The start-up code calls the C symbol `main`. Swift and Rust mangle their names, so a plain
    `func main()` in the module `App` becomes something like `$e3App4mainyyF`.
  fix: >-
    In Swift put `@_cdecl("main")` on a public function, or use `@main`. In Rust write
    `#[unsafe(no_mangle)] pub extern "C" fn main()`. In C, check that it is not `static` and that its
    object is linked.

- id: global-pointer
  title: The linker script does not define the global pointer
  when:
    - names: [__global_pointer$]
  cause: RISC-V start-up code loads this address into `gp`, to reach small globals in one instruction.
  fix: Define it in the script just before the small data, and load it under `.option norelax`.
  example: __global_pointer$ = . + 0x800;

- id: linker-symbols
  title: The linker script does not define a symbol that the start-up code uses
  when:
    - names: [_sidata, _sdata, _edata, _sbss, _ebss, _estack, _sheap, _eheap, _etext, _end, end,
        __bss_*, __data_*, __sbss, __ebss, __sdata, __edata, __sidata, __etext, __stack*, _stack_*,
        __heap_*, __Stack*, __end__, __*_array_start, __*_array_end]
  cause: >-
    These names mark where sections begin and end, and only the script can know that. Scripts in
    tutorials often leave them out, or spell them differently.
  fix: >-
    Assign each one in the script, spelled as the code spells it. Keep the spaces round `=`, because
    `_sdata=.;` is read as a file name.
  example: |
    .data : { _sdata = .; *(.data*) _edata = .; } > RAM AT> FLASH
    _sidata = LOADADDR(.data);
    _estack = ORIGIN(RAM) + LENGTH(RAM);

- id: table-bounds
  title: The start or the end of a table is not defined
  when:
    - names: [__start_*, __stop_*, _*_start, _*_end]
  cause: >-
    The script has to mark the ends of a table that has a section of its own. Linkers make up
    `__start_NAME` and `__stop_NAME` only for a section with no dot in its name, and ld.lld not even
    then if `--gc-sections` has removed it.
  fix: Define both symbols in the script, with `KEEP` round the entries between them.
  example: ".commands : { __start_commands = .; KEEP(*(commands)) __stop_commands = .; } > FLASH"

- id: system-calls
  title: The C library is asking for an operating system
  when:
    - names: [_sbrk, sbrk, _write, _read, _close, _lseek, _fstat, _isatty, _exit, _kill, _getpid,
        _open, stdout, stdin, stderr]
  cause: >-
    newlib and picolibc leave the last step to you: `malloc` needs `_sbrk`, `printf` needs `_write`
    or `stdout`, and `abort` needs `_exit`.
  fix: >-
    Define the ones that you use, or stop calling what needs them. GCC's `--specs=nosys.specs` gives
    newlib versions that link but do nothing.

- id: c-library
  title: This function is in the C library, and none is linked
  when:
    - names: ["*printf", "*scanf", puts, fputs, fwrite, strlen, strcmp, strncmp, strcpy, strncpy,
        strcat, strchr, strstr, strtol, strtoul, memchr, atoi, abs, qsort, rand, abort, exit,
        __assert_func, __errno]
  cause: >-
    A header only declares it. The name may also be the compiler's choice: it turns a simple `printf`
    into `puts`, and Swift's `String(cString:)` calls `strlen`.
  fix: >-
    Write the small function yourself, or use the serial functions in `board.h`. For a project of
    your own, link picolibc or newlib through `gcc`, which adds the libraries that `ld` does not.

- id: rust-panic-symbol
  title: The Rust code can panic, and no panic handler is linked
  when:
    - names: ["*rust_begin_unwind"]
  cause: >-
    `core` calls the `#[panic_handler]` by this name. rustc checks for one only when it builds a whole
    program, not a library.
  fix: Add one handler to one of the Rust crates.
  example: |
    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }

- id: rust-core
  title: The Rust code uses a part of `core` that is not linked
  when:
    - names: ["*core::*", "*core[*]::*", _ZN4core*, "_ZN*core..*", _R*4core*]
  cause: >-
    Indexing, dividing, `unwrap` and formatting call functions in `libcore`. An object from
    `--emit=obj` does not contain them.
  fix: >-
    Build with `--crate-type staticlib`, or add the target's `libcore` and `libcompiler_builtins` to
    the link. To do without, use `get`, iterators and `checked_div`, which cannot panic.

- id: swift-mangled
  title: A Swift function is declared, but its code is in no object
  when:
    - names: [$e*, $s*]
  cause: >-
    It belongs to another module, whose object is not linked or was built with other flags.
    `@_silgen_name` also makes such a reference without checking it.
  fix: Compile all the Swift files in one command with `-wmo`, or link the other module's object.

- id: handler
  title: A handler that the vector table or the script names is not defined
  when:
    - names: ["*_handler", "*Handler", Reset, _start, isr_*]
  cause: The name must match exactly, capitals included, and must not be mangled or `static`.
  fix: >-
    Define it in C, or export it with `@_cdecl("name")` in Swift or `#[unsafe(no_mangle)]` in Rust.
    `PROVIDE(name = default_handler);` in the script gives it a default.

- id: undefined
  title: A symbol is used, but nothing defines it
  when:
    - kind: undefined
  cause: >-
    A declaration satisfies the compiler, but the linker needs the definition. It is misspelled, its
    object is not linked, or it exists only as a `static` or under a mangled name.
  fix: >-
    Run `nm` on the object that should have it: a capital `T`, `D`, `B` or `R` means exported. Swift
    exports a plain name with `@_cdecl("name")` on a public function, and Rust with
    `#[unsafe(no_mangle)]`. With GNU ld, libraries go after the objects that use them.
