# These are about the build `before`.

# What kind of instruction does the chip stop at?
#   a  One that works on floating-point registers.
#   b  One from the 32-bit Arm set (A32), which is not Thumb code at all.
#   c  One from Thumb-2, which Armv6-M has almost none of.
#   d  One that works on 64-bit registers.
# The answer is not the same on both.
pico_stops_at: c
esp32c6_stops_at: a

# Why did the linker accept volume.o?
#   a  It replaced the instructions that the chip lacks with calls into libgcc.
#   b  The objects agree on how to call each other, and it does not know the chip.
#   c  The object does not record which processor it was built for.
#   d  The script's MEMORY block told it that the chip is a larger one.
why_it_links: b
