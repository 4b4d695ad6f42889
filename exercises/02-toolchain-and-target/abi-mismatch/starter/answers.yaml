# On the Pico, with the flags as you received them:
# how many bytes is struct scale_reading to GCC?
size_in_c:

# And how many is it to Swift?
size_in_swift:

# Why did ld.lld link the Pico's firmware, although the two sides disagreed?
#   a  It saw two layouts for the struct, and chose the one in the first object.
#   b  It matches symbols by name, and a C function's name says nothing of its types.
#   c  It compares the types of arguments, but cannot follow a pointer to a struct.
#   d  It compares layouts only when both objects come from the same compiler.
why_it_linked:
