# All three are about the build `before`. Figures may be off by 5%.

# How many bytes of RAM do .data and .bss take together?
static_ram:

# How many bytes deep does the stack go on the picture in all-warm.txt?
deepest_stack:
  pico:
  esp32c6:

# Why could the linker not warn that the product's chip is too small?
#   a  It counts the stack, but allows each function only one frame.
#   b  It adds up sections, and no section holds the frames of calls.
#   c  It counts the stack only in code built with -fstack-usage.
#   d  It checks sizes against flash, and takes RAM to be unlimited.
no_warning:
