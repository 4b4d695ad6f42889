# Nearly all of the flash is String's own code.
flash_growth: measured

# Nearly all of this is the allocator's arena.
ram_growth: measured

new_symbols: measured

# To make room for the pieces, the string grows; its storage is an object; objects are on the heap.
chain: measured
