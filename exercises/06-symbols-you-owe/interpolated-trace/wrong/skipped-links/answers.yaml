flash_growth: measured
ram_growth: measured
new_symbols: measured
chain: [trace, posix_memalign]
