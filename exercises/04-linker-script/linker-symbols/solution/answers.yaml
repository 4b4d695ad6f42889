# The line only gives a number a name. It reserves nothing, and nothing enforces it.
deep_stack: c
