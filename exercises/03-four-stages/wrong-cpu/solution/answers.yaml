# These are about the build `before`.

# amplify multiplies floats. How does volume.o do that, on each board?
#   a  With one instruction, which works on floating-point registers.
#   b  With one instruction, which works on the ordinary registers.
#   c  With a call to a function that the linker takes from libgcc.
#   d  With a loop of integer instructions inside amplify itself.
pico_multiplies: c
esp32c6_multiplies: a

# Why did the linker accept volume.o?
#   a  It replaced the instructions that the chip lacks with calls into libgcc.
#   b  The objects agree on how to call each other, and it does not know the chip.
#   c  The object does not record which processor it was built for.
#   d  The script's MEMORY block told it that the chip is a larger one.
why_it_links: b
