# How many bytes does the starter's table, bits_in, take?
table_bytes:
