# Among the ten largest functions of the build `before`: each generic with more than one body there,
# and how many. One to a line, indented under its board, like this:
#     "Array.append": 2
# Names may be short, demangled or mangled; keep the quotation marks.
generics:
  pico:
  esp32c6:

# Why does one generic have several bodies?
#   a  The optimiser inlined it once for each place that calls it.
#   b  It is compiled again for each type that it is used with.
#   c  The linker took one copy from each object file that uses it.
#   d  The library has one for every integer type, used or not.
why:
