# These are about the build `halved`: the starter's program, linked with your halved scripts.

# Which section does not fit? One of .text, .rodata, .data and .bss.
section:

# By how many bytes is RAM too small, in all?
short_by:
  pico:
  esp32c6:

# Why does the linker stop?
#   a  The stack would grow into the frame buffer once the program runs.
#   b  The frame buffer's first values no longer fit in the flash image.
#   c  The variables need more addresses than the script's region has.
#   d  The script's region is now different from the RAM of the real chip.
why:
