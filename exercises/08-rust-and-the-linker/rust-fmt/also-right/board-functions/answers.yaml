# How many more bytes of flash does the build `before` take than the build `silent`? Within 10% will do.
printing_bytes:
  pico: 2200
  esp32c6: 2700

# The build `silent` prints nothing from Rust, yet it still holds a function of core::fmt called
# pad_integral. Give a chain of references from `report` to it, as a list of names in quotes:
# ["report", "...", "pad_integral"].
# The index in RAILS[rail as usize] has to be checked, and the message for a bad one holds two numbers.
way_in: ["report", "panic_bounds_check", "u32::fmt", "<core::fmt::Formatter>::pad_integral"]
