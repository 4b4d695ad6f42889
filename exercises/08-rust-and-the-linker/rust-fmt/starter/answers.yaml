# How many more bytes of flash does the build `before` take than the build `silent`? Within 10% will do.
printing_bytes:
  pico:
  esp32c6:

# The build `silent` prints nothing from Rust, yet it still holds a function of core::fmt called
# pad_integral. Give a chain of references from `report` to it, as a list of names in quotes:
# ["report", "...", "pad_integral"].
way_in:
