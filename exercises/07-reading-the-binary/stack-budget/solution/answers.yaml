# The picture, and nothing else.
static_ram: 768

# With clang 17: about one frame for each pixel.
deepest_stack: measured

no_warning: b
