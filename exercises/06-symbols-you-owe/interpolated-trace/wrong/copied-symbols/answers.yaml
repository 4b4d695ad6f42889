# Names from someone else's program.
flash_growth: 22,000
ram_growth: 16,540
new_symbols: [malloc, vfprintf, swift_getTypeByMangledName]
chain: [trace, _StringGuts.grow, __StringStorage.create, _allocateStringStorage, swift_allocObject, posix_memalign]
