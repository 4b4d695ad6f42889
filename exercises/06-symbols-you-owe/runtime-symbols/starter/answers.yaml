# Which symbols does the editor's App.o use without defining them? List them all: [one, another]
undefined:
  pico:
  esp32c6:

# The linker misses only some of those. No source file here defines posix_memalign, so why is
# that not missed?
#   a  The linker finds it in libgcc.
#   b  The linker leaves it to be found when the firmware starts.
#   c  The linker drops the only functions that refer to it.
#   d  The linker makes up a stand-in that always fails.
not_missed:
