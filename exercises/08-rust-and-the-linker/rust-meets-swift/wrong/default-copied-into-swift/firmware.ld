/* The script for both products. */

INCLUDE memory.ld
