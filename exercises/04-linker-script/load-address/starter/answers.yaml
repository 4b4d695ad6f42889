# In the build `before`, how many bytes does start-up copy into RAM?
copied_bytes:

# What does it find at _sidata, where it copies them from?
#   a: The first values of the variables.
#   b: The first of the program's constants.
#   c: Erased flash, past the end of the image.
#   d: The first instructions of the program.
copied_from:

# `llvm-objcopy -O binary` would turn that build into a file of many megabytes. Why?
#   a: The file also holds the debug information, which is far larger than the code.
#   b: The file is padded to the whole length of the region FLASH in the script.
#   c: The file spans all load addresses, and the gap between two memories is filled.
#   d: The file holds a zero for each byte of .bss and for each byte of the stack.
huge_file:
