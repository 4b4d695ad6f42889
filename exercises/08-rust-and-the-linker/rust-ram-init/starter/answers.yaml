# An old tutorial clears .bss with `write_bytes(&mut _sbss as *mut u8, 0, count)`, having declared
# `static mut _sbss: u8`. It usually works. What is wrong with it?
#   a: The `&mut` reads the byte at _sbss, and uses that value as the address.
#   b: The `&mut` gives the right to one byte, and the call writes many more.
#   c: The `as` rounds the address down to a whole word, and so starts early.
#   d: The `u8` makes the linker set a byte aside, and so moves the section.
old_tutorial:
