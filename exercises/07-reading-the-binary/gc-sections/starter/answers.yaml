# Both questions are about the starter, which is always there as the build `before`.

# At which level is its C compiled?
#   a  -Os, because the first level that is given counts
#   b  -O3, because the last level that is given counts
#   c  both: -O3 makes it fast, and then -Os makes it small
#   d  -O0, because levels that conflict cancel each other
level:

# Suppose that you told the linker to collect garbage, and left compile.flags alone.
# What would the linker drop from the library?
#   a  its unused functions and its unused tables
#   b  its unused functions, but none of its tables
#   c  its unused tables, but none of its functions
#   d  none of its functions and none of its tables
linker_alone:
