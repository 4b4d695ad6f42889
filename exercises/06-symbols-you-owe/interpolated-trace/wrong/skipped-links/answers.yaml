flash_growth: 22,000
ram_growth: 16,540
new_symbols: [_StringBreadcrumbs.init, _StringGuts.append, heap_arena]
chain: [trace, posix_memalign]
