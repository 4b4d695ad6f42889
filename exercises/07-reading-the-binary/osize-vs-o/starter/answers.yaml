# Give one value for both boards, or one under `pico:` and one under `esp32c6:`.

# The size of .text in the ELF of `dump-Osize`, and in that of `dump-O`. They may be off by 3%.
text_Osize:
  pico:
  esp32c6:
text_O:
  pico:
  esp32c6:

# By how many bytes does -O change .rodata? And .data and .bss together? Negative if they shrink.
rodata_change:
ram_change:

# Which level gives your program the smaller .text: -Osize or -O? If they are equal, either.
smaller_dump:

# Which gives Counter.swift the smaller .text: -Osize or -O?
smaller_counter:

# Whichever won here, -O does give the smaller code for some programs. How can that be?
#   a  It leaves out the checks for overflow and for array bounds.
#   b  It may use shorter instructions, which the other level avoids.
#   c  It tells the linker to drop the sections that nothing uses.
#   d  It inlines more, and inlined code can often be simplified away.
why:
