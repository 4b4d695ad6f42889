# ENTRY makes a root. A pattern only says where a section goes if it survives.
handler_kept: a

# `la t0, vector_table` leaves a relocation for the linker to follow. 0x10000100 leaves none.
boards_differ: d
