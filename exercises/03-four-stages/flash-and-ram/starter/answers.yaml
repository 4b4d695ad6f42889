# For the station's larger cousin, `size` prints this:
#    text    data     bss     dec     hex
#    9208     412    3104   12724    31b4
# How many bytes of flash does that firmware take? And how many of RAM, not counting the stack?
flash:
ram:

# The rest are about the build `before`.

# How many of its bytes take room in flash and in RAM as well?
in_both:

# Suppose that you move speed_table out of RAM, and change nothing else. What happens to flash?
#   a  It grows by the size of the table, which now has to be stored there.
#   b  It shrinks by the size of the table, since start-up no longer copies it.
#   c  It shrinks by half of the table, because constants are packed more tightly.
#   d  It stays about the same, because the table's values were already there.
flash_after_move:
