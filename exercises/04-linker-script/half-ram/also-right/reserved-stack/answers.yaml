# Worked out from the source, not read from the error.
section: bss
short_by:
  pico: 18432 bytes
  esp32c6: 0x5800
why: C
