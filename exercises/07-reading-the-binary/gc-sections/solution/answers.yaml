level: b

# All of the library's functions share one section, and all of its tables another. Both are in use.
linker_alone: d
