# Swift asks for aligned memory, so it never calls malloc.
missing: [posix_memalign, free]

# A class instance, an array's storage, and a stored closure's captured values.
needs_heap: [a, c, d]
