# The Pico's figure, given for both boards.
section: .bss
short_by: 18472
why: c
