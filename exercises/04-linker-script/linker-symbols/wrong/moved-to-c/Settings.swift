// Both functions have moved to layout.c.
