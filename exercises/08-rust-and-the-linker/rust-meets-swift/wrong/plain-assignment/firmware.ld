/* The script for both products. */

INCLUDE memory.ld

on_bad_byte = default_handler;
on_overflow = default_handler;
