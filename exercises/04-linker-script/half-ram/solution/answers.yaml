# The frame buffer starts as zeros, so it is in .bss.
section: .bss

# The buffer is 320 * 240 * 2 = 153,600 bytes, Swift adds a few of its own, and the regions have
# 132K and 128K.
short_by: measured

# The linker only hands out addresses. It knows nothing of the stack or of the real chip.
why: c
