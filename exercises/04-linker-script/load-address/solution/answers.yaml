# target and tolerance. heating starts as false, so it is cleared instead.
copied_bytes: 8

# _sidata is the end of .text, and .rodata comes next.
copied_from: b

# A .bin has no addresses, so it can keep two sections apart only by filling the space between them.
huge_file: c
