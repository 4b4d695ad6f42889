title: Counting Bytes
version: 0.1.0
boards: [pico, esp32c6]
# The compilers that `bytelab course verify` has passed with. Under any other, a student's
# failure counts only if the solution passes the same check there.
verified_with:
  swift: [6.2.3]
  clang: [17.0.0]
  gcc: [12.2.0, 12.2.1]
  rust: [1.95.0]
# The sample work that `bytelab course demo` checks.
demo:
  half-ram: wrong/still-too-large
  interpolated-trace: solution
  no-heap: wrong/free-only
  osize-vs-o: solution
  top-ten: also-right/insertion-sort
