settings_offset: 0x1000
hex_word: 0x005A01C2
uf2_word: 0x2067696A
damaged_address: 0x101E0005
