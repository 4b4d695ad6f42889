/* The script for both products. */

INCLUDE memory.ld

/* Each takes effect only if the symbol is used and no object file defines it. */
PROVIDE(on_overflow = default_handler);
