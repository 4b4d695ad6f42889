# Rust without its standard library.

- id: rust-target-missing
  title: Rust's `core` library is not installed for this target
  weight: root
  when:
    - says: ["can't find crate for `core`", "can't find crate for `compiler_builtins`"]
  cause: Rust comes with libraries for your own computer. Each other target is a separate download.
  fix: >-
    Run `bytelab setup`, or `rustup target add thumbv6m-none-eabi riscv32imac-unknown-none-elf`.

- id: rust-std
  title: The crate asks for `std`, which needs an operating system
  weight: root
  when:
    - says: ["can't find crate for `std`"]
  cause: Every crate links `std` unless it says otherwise. A microcontroller has only `core`.
  fix: Make `#![no_std]` the first line of the crate, with its `!`.

- id: rust-unknown-target
  title: rustc does not know this target
  when:
    - says: [ould not find specification for target]
  cause: Rust names its targets differently from Swift and clang.
  fix: Use `thumbv6m-none-eabi` for the Pico and `riscv32imac-unknown-none-elf` for the ESP32-C6.

- id: rust-panic-handler
  title: Nothing says what a panic should do
  when:
    - says: ["panic_handler]` function required"]
  cause: "`std` would print a message and exit. Without it, the program has to decide."
  fix: Add exactly one handler.
  example: |
    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }

- id: rust-two-panic-handlers
  title: There are two panic handlers
  when:
    - says: ["duplicate lang item*panic_impl"]
  cause: The other is in this crate, in a crate such as `panic-halt`, or in `std`.
  fix: Keep one. If the note mentions `std`, add `#![no_std]` and build with `--target`.

- id: rust-no-main
  title: Rust's own `main` needs the standard library
  when:
    - says: ["`main` function not found", "`fn main` requires the standard library",
        "requires `start` lang_item"]
  cause: An ordinary `fn main` is called by start-up code in `std`. Firmware brings its own.
  fix: Add `#![no_main]`, and export the function that your reset handler calls.
  example: |
    #[unsafe(no_mangle)]
    pub extern "C" fn main() -> ! { loop {} }

- id: rust-unwinding
  title: A panic cannot unwind without `std`
  when:
    - says: [unwinding panics are not supported, eh_personality]
  cause: >-
    Both chips' targets abort on a panic by default, so this build is probably for your own
    computer.
  fix: Pass `--target` with the chip's target, or set `-C panic=abort`.

- id: rust-println
  title: There is no standard output to print to
  when:
    - says: ["cannot find macro `print", "cannot find macro `eprint", "cannot find macro `dbg`"]
  cause: The printing macros are part of `std`.
  fix: >-
    Send bytes to the serial port. `write!` works on a type that implements `core::fmt::Write`, at
    the price of the formatting code in flash.

- id: rust-heap-types
  title: This needs a heap, which `core` does not have
  when:
    - says: ["cannot find *`Vec`", "cannot find *`String`", "cannot find *`Box`", "undeclared type `Vec`",
        "undeclared type `String`", "undeclared type `Box`", "macro `vec`", "macro `format`",
        no global memory allocator]
  cause: "`Vec`, `String`, `Box` and their macros are in the `alloc` crate, which needs an allocator."
  fix: >-
    Use an array with a length beside it, a slice or a `&str`. To have a heap, add
    `extern crate alloc;` and a `#[global_allocator]`.

- id: rust-std-path
  title: A path starts with `std` in a crate that has none
  when:
    - says: ["unresolved import `std", "crate `std`", "module `std`"]
  cause: "`#![no_std]` takes `std` away. What needs no operating system is also in `core`."
  fix: Write `core::` in place of `std::`.

- id: rust-unsafe-attribute
  title: This attribute has to be marked unsafe
  when:
    - says: [unsafe attribute used without unsafe]
  cause: >-
    Choosing a symbol's name or section can break other code, so the 2024 edition makes you say so.
    Older tutorials leave it out.
  fix: >-
    Write `#[unsafe(no_mangle)]`, `#[unsafe(export_name = "name")]` or
    `#[unsafe(link_section = ".name")]`.

- id: rust-unsafe-extern
  title: An `extern` block has to be marked unsafe
  when:
    - says: [extern blocks must be unsafe]
  cause: The compiler cannot check these declarations against their definitions, and nor can the linker.
  fix: Write `unsafe extern "C" { ... }`.

- id: rust-unsafe-block
  title: This operation needs an `unsafe` block
  when:
    - says: ["is unsafe and requires unsafe"]
  cause: >-
    The compiler cannot vouch for a call to a foreign function, a raw pointer or a `static mut`.
  fix: Check that it is sound, then put `unsafe { ... }` round that expression alone.

- id: rust-static-mut-reference
  title: A reference to a `static mut` is not allowed
  when:
    - says: [reference to mutable static]
  cause: A reference promises that nothing else changes the value, and a global cannot keep that promise.
  fix: Take a raw pointer with `&raw mut NAME` or `&raw const NAME`.

- id: rust-static-not-sync
  title: A `static` cannot hold this type
  when:
    - says: [cannot be shared between threads safely]
  cause: Any thread or interrupt handler can reach a static, and raw pointers and cells are not `Sync`.
  fix: >-
    Store a function pointer, a reference, an integer or an atomic. For a table that holds the address of a linker symbol, wrap the pointer in a struct and add `unsafe impl Sync` for that.

- id: rust-address-as-integer
  title: An address is not a number until the program is linked
  when:
    - says: [pointers cannot be cast to integers during const eval]
  cause: The compiler works out a static's value before the linker has placed anything.
  fix: Give the static a pointer type, and the linker will fill in the address.
  example: 'pub static RESET_VECTOR: unsafe extern "C" fn() -> ! = reset;'

- id: rust-atomics
  title: The Cortex-M0+ cannot read, change and write in one atomic step
  when:
    - says: ["no method named `fetch_*Atomic", "no method named `compare_exchange*Atomic",
        "no method named `swap`*Atomic"]
  cause: It has no instructions for that, so on this target atomics offer only `load` and `store`.
  fix: Use those two, with interrupts off in between if a handler also writes the value.

- id: rust-not-ffi-safe
  title: This type has no fixed layout in the C ABI
  when:
    - says: [not FFI-safe]
  cause: Rust may lay it out as it likes, so C or Swift on the other side would misread it.
  fix: Pass a pointer and a length in place of a slice or `&str`, and mark structs `#[repr(C)]`.

- id: rust-symbol-twice
  title: Two items are exported under one name
  when:
    - says: ["symbol `*` is already defined"]
  cause: "`no_mangle` and `export_name` drop the module path that normally keeps names apart."
  fix: Rename one, or remove its attribute.

- id: rust-never-returns
  title: A function marked `-> !` can reach its end
  when:
    - says: [mismatched types]
      shows: ["expected `!`", "expected type `!`"]
  cause: "`!` promises never to return. A reset or panic handler has nothing to return to."
  fix: End it with `loop {}`, or with a call to another function that is `-> !`.

- id: rust-unstable
  title: This feature needs a nightly compiler
  when:
    - shows: ["[E0554]", "[E0658]"]
  cause: The course uses stable Rust. Older embedded tutorials often switch on unstable features.
  fix: >-
    Remove it. For a weak default, write `PROVIDE(handler = default_handler);` in the linker script.

- id: rust-crate-name
  title: The file's name cannot be a crate's name
  when:
    - says: [" in crate name"]
  cause: rustc names the crate after the file, and allows only letters, digits and underscores.
  fix: Rename the file, or pass `--crate-name app`.

- id: rust-linker-missing
  title: rustc cannot find the linker
  when:
    - says: ["linker `*` not found"]
  cause: "`-C linker=`, or `linker` in `.cargo/config.toml`, names a program that is not on the PATH."
  fix: Remove that setting. Both chips' targets use `rust-lld`, which comes with Rust.

- id: rust-endless-constant
  title: Working out a constant or a macro never ends
  when:
    - says: [constant evaluation is taking a long time, maximum number of stack frames,
        recursion limit]
  cause: A `const fn`, a macro or a generic loops or calls itself while compiling.
  fix: Check the condition that should stop it. Raising the limit rarely helps.
