# Hoping to read the figures off the next failure.
section: .bss
short_by: 0
why: c
