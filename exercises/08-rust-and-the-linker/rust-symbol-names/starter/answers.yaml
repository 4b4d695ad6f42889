# The starter's checksum.o has a symbol for `adler`, and none for `MAX_FRAME`. Why none?
#   a: The linker's --gc-sections removed it, because no Rust code uses it.
#   b: It is in .rodata, and llvm-nm lists only what is in .text and .data.
#   c: It has no place in memory: its value is copied to wherever it is used.
#   d: Its name is in capitals, and rustc keeps such names inside the crate.
no_constant:

# A colleague suggests pasting the mangled name of `adler` into the header, and leaving the Rust alone.
# Which of these are real objections? List all that are, as in [x, y].
#   a: The name may change with the next version of rustc.
#   b: The linker refuses a call from a C object to a mangled name.
#   c: The symbol is local, so no other object file can use it.
#   d: The function would still expect to be called in Rust's own way.
mangled_in_header:
