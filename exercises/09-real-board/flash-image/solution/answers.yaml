# .settings is aligned to 4,096, and the code ends before that. The gap is filled with zeros.
settings_offset: 0x1000
# The record shows C2 01 5A 00: 450, then 90. The byte at the lowest address is the lowest of the word.
hex_word: 0x005A01C2
# Block 17 carries the bytes from offset 17 * 256 of the .bin. These four are "jig ", from the notes.
uf2_word: 0x2067696A
# The sixth line does not add up. Its address is 0005, and the type 04 record before it says 101F.
damaged_address: 0x101F0005
