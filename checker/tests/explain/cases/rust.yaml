- entry: rust-std
  files: { a.rs: "pub fn f() {}" }
  provoke: [rustc a.rs]

- entry: rust-target-missing
  files: { a.rs: "#![no_std]" }
  provoke: [bare-rustc --target thumbv7em-none-eabi --sysroot . a.rs]

- entry: rust-unknown-target
  files: { a.rs: "#![no_std]" }
  provoke: [bare-rustc --target armv6m-none-none-eabi a.rs]

- entry: rust-panic-handler
  files: { a.rs: "#![no_std]\n#![no_main]" }
  provoke: [rustc --crate-type bin a.rs]

- entry: rust-two-panic-handlers
  files:
    a.rs: |
      #![no_std]
      #[panic_handler] fn one(_: &core::panic::PanicInfo) -> ! { loop {} }
      #[panic_handler] fn two(_: &core::panic::PanicInfo) -> ! { loop {} }
  provoke: [rustc a.rs]

- entry: rust-no-main
  files:
    a.rs: |
      #![no_std]
      #[panic_handler] fn stop(_: &core::panic::PanicInfo) -> ! { loop {} }
    b.rs: |
      #![no_std]
      #[panic_handler] fn stop(_: &core::panic::PanicInfo) -> ! { loop {} }
      fn main() {}
  provoke: [rustc --crate-type bin a.rs, rustc --crate-type bin b.rs]

- entry: rust-unwinding
  files:
    a.rs: |
      #![no_std]
      #![no_main]
      #[panic_handler] fn stop(_: &core::panic::PanicInfo) -> ! { loop {} }
  provoke: [bare-rustc --edition 2024 --emit obj a.rs]

- entry: rust-println
  files: { a.rs: "#![no_std]\npub fn f() { println!(\"hi\"); }" }
  provoke: [rustc a.rs]

- entry: rust-heap-types
  files: { a.rs: "#![no_std]\npub fn f(_: Vec<u8>) {}", b.rs: "#![no_std]\npub fn f() { format!(\"hi\"); }" }
  provoke: [rustc a.rs, rustc b.rs]

- entry: rust-std-path
  files: { a.rs: "#![no_std]\nuse std::ptr;", b.rs: "#![no_std]\npub fn f() { std::hint::spin_loop() }" }
  provoke: [rustc a.rs, rustc b.rs]

- entry: rust-unsafe-attribute
  files: { a.rs: "#![no_std]\n#[no_mangle] pub fn f() {}" }
  provoke: [rustc a.rs]

- entry: rust-unsafe-extern
  files: { a.rs: "#![no_std]\nextern \"C\" { pub fn f(); }" }
  provoke: [rustc a.rs]

- entry: rust-unsafe-block
  files: { a.rs: "#![no_std]\nunsafe extern \"C\" { fn led_on(); }\npub fn f() { led_on() }" }
  provoke: [rustc a.rs]

- entry: rust-static-mut-reference
  files:
    a.rs: "#![no_std]\nstatic mut N: u8 = 0;\npub fn f() -> *mut u8 { let n = unsafe { &mut N }; n }"
  provoke: [rustc a.rs]

- entry: rust-static-not-sync
  files: { a.rs: "#![no_std]\npub static TOP: *const u8 = 0x2004_2000 as *const u8;" }
  provoke: [rustc a.rs]

- entry: rust-address-as-integer
  files: { a.rs: "#![no_std]\nfn reset() {}\npub static VECTOR: usize = reset as *const () as usize;" }
  provoke: [rustc a.rs]

- entry: rust-atomics
  files:
    a.rs: |
      #![no_std]
      use core::sync::atomic::{AtomicU32, Ordering};
      pub fn tick(ticks: &AtomicU32) { ticks.fetch_add(1, Ordering::Relaxed); }
  provoke: [rustc a.rs]

- entry: rust-not-ffi-safe
  files: { a.rs: "#![no_std]\npub extern \"C\" fn show(_: &str) {}" }
  provoke: [rustc a.rs]

- entry: rust-symbol-twice
  files:
    a.rs: |
      #![no_std]
      #[unsafe(export_name = "reset")] pub fn one() {}
      #[unsafe(export_name = "reset")] pub fn two() {}
  provoke: [rustc a.rs]

- entry: rust-never-returns
  files: { a.rs: "#![no_std]\npub fn reset() -> ! {}" }
  provoke: [rustc a.rs]

- entry: rust-unstable
  files: { a.rs: "#![no_std]\n#[linkage = \"weak\"] pub fn handler() {}", b.rs: "#![no_std]\n#![feature(linkage)]" }
  provoke: [rustc a.rs, rustc b.rs]

- entry: rust-crate-name
  files: { my lab.rs: "#![no_std]" }
  provoke: ["rustc 'my lab.rs'"]

- entry: rust-linker-missing
  files:
    a.rs: |
      #![no_std]
      #![no_main]
      #[panic_handler] fn stop(_: &core::panic::PanicInfo) -> ! { loop {} }
  provoke: [rustc --crate-type bin --emit link -C linker=no-such-ld a.rs]

- entry: rust-endless-constant
  files: { a.rs: "#![no_std]\nconst fn deep(n: u32) -> u32 { deep(n + 1) }\npub static N: u32 = deep(0);" }
  provoke: [rustc -A warnings a.rs]
