# Which symbols does the linker miss in the build `before`? List them all: [one, another]
missing:
  pico:
  esp32c6:

# llvm-nm says that the editor's App.o also refers to posix_memalign. Why is that not missed?
#   a  The linker finds it in libgcc.
#   b  The linker leaves it to be found when the firmware starts.
#   c  The linker drops the only functions that refer to it.
#   d  The linker makes up a stand-in that always fails.
not_missed:
