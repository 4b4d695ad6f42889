# Swift asks for aligned memory, so it never calls malloc.
missing: measured

# A class instance, an array's storage, and a stored closure's captured values.
needs_heap: [a, c, d]
