# The linker misses fewer: the drivers define the serial functions, libgcc has the
# Pico's division, and only dead code refers to the allocator and the atomics.
undefined: measured
not_missed: c
