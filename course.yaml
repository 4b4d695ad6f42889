title: Counting Bytes
version: 0.1.0
boards: [pico, esp32c6]
# The compilers that `bytelab course verify` has passed with. Under any other, a student's
# failure counts only if the solution passes the same check there.
verified_with: {}
