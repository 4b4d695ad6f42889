# Full, simplified and bare names, and a function with one body listed as well.
generics: measured
why: (b)
