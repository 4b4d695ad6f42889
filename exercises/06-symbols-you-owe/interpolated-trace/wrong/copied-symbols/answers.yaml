# Names from someone else's program.
flash_growth: measured
ram_growth: measured
new_symbols: [malloc, vfprintf, swift_getTypeByMangledName]
chain: measured
