missing: [malloc, free]
needs_heap: [a, c, d]
