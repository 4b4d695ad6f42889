title: Counting Bytes
version: 0.1.0
boards: [pico, esp32c6]
# The compilers that `bytelab course verify` has passed with. Under any other, a student's
# failure counts only if the solution passes the same check there.
verified_with:
  swift: [6.2.3]
  clang: [17.0.0]
  arm-none-eabi-gcc: [12.2.1]
  riscv64-unknown-elf-gcc: [12.2.0]
  rust: [1.96.0]
# The sample work that `bytelab course demo` checks.
demo:
  half-ram: wrong/still-too-large
  interpolated-trace: solution
  no-heap: wrong/free-only
  osize-vs-o: solution
  top-ten: also-right/insertion-sort
