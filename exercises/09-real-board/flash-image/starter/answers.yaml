# The first three are about the images of the build `before`.
# In all four, write 0x before a hexadecimal number.

# At which offset in the .bin does `settings` start?
settings_offset:

# In the .hex, find the four bytes that go 0x14 bytes past the start of `settings`. If the
# processor loads them as one 32-bit word, what is its value?
hex_word:

# In the .uf2, find the block whose number is 17. What is the second 32-bit word of its payload?
uf2_word:

# In returned.hex, one record has a wrong checksum. At which full address would its first byte go?
damaged_address:
