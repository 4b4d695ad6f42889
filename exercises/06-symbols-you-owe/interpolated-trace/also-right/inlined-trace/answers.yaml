# Rough figures, mangled names, and another chain, pasted from `bytelab why`.
flash_growth: measured
ram_growth: measured
new_symbols: measured
chain: measured
