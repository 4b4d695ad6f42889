# How many more bytes of flash does the build `before` take than the build `silent`? Within 10% will do.
printing_bytes: measured

# The build `silent` prints nothing from Rust, not even on a panic, yet it holds functions of core::fmt.
# Why has --gc-sections not removed them?
#   a: core is one section, so the linker takes either all of it or none.
#   b: A derived Debug counts as used, since a debugger might call it.
#   c: An `impl Write` has a table of methods, which the script keeps.
#   d: Live code stores their addresses, although nothing will call them.
still_there: d
# The message for a bad index in RAILS[rail as usize] holds two numbers, each with its formatter.
