# Nothing in the starter's firmware calls reset_handler. Why did the linker keep it?
#   a: The script names it as the entry point.
#   b: The pattern *(.text .text.*) matches it.
#   c: The vector table holds its address.
#   d: It is a global symbol, not a static one.
handler_kept:

# On the ESP32-C6, rescuing .boot brings .vectors back as well. On the Pico it does not. Why?
#   a: The RISC-V linker always keeps a section with the name .vectors.
#   b: The Pico's table is constant data, and only code can keep other code.
#   c: The Pico's table is marked `used`, which tells the linker to drop it.
#   d: One boot.S refers to the table by its symbol, the other by a number.
boards_differ:
