# Nothing was measured: all of this is in chapters 6 and 10, about other programs.
flash_growth: 22,576
ram_growth: 16,540
new_symbols: [_StringBreadcrumbs.init, _StringGuts.append, heap_arena]
chain: [trace, _StringGuts.grow, swift_allocObject, posix_memalign]
