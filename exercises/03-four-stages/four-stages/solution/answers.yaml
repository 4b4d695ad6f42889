# The source has calls to these three functions, which are defined nowhere. For each, which is the
# first file that no longer holds the call? One of main.i, main.s, main.o and firmware.elf.
# A declaration is not a call.
log_parcel: main.i
repeat_label: main.s
print_test_page: firmware.elf

# Which symbols does main.o use without defining them? List them all, as in [one, two, three].
undefined: measured

# In main.o, what says where the call that came from CHECK_DIGIT has to go?
#   a  The instruction itself, which holds the function's address in flash.
#   b  The instruction itself, which holds the function's offset in depot.o.
#   c  A relocation, which gives the instruction's place and a symbol's name.
#   d  A relocation, which gives the name of the file that has the function.
destination: c
