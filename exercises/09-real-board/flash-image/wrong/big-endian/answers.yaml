settings_offset: 0x1000
hex_word: 0xC2015A00
uf2_word: 0x2067696A
damaged_address: 0x101F0005
