# These compare the build `interpolated` with the build `plain`. Figures may be off by 10%.
# Names may be short (Type.method), demangled or mangled. Put "quotes" round one with a colon.

# How many more bytes of flash does it take?
flash_growth:
  pico:
  esp32c6:

# How many more bytes of RAM, in .data and .bss together?
ram_growth:
  pico:
  esp32c6:

# Three symbols of 200 bytes or more that only `interpolated` has, on both boards.
new_symbols:
  -
  -
  -

# A chain from trace to posix_memalign, one name to a line, each referring directly to the next.
# Any true chain will do. If the boards differ, give one under `pico:` and one under `esp32c6:`.
chain:
  - trace
  -
  - posix_memalign
