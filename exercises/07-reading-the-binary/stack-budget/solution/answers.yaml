# The picture, and nothing else.
static_ram: 768

# With clang 17: about one frame for each pixel.
deepest_stack:
  pico: 30,784
  esp32c6: 36,976

no_warning: b
