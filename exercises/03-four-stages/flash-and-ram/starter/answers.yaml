# For the station's larger cousin, `size` prints this:
#    text    data     bss     dec     hex
#    9208     412    3104   12724    31b4
# How many bytes of flash does that firmware take? And how many of RAM, not counting the stack?
flash:
ram:

# The rest are about the build `before`.

# How many of its bytes take room in flash and in RAM as well?
in_both:

# Which variables make up those bytes? List the letters of all that do, as in [x, y].
#   a  speed_table
#   b  compass_points
#   c  seconds_from
#   d  history
which:
