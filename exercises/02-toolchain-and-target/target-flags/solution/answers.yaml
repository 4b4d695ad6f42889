# Swift is compiled with the right triple for the Pico, but with -Xcc -mcpu=cortex-m4.
# What is the first thing to object?
#   a  swiftc, because the processor contradicts the triple.
#   b  ld.lld, because the objects are for different processors.
#   c  The boot ROM, because the image is marked for another chip.
#   d  The processor, when it reaches an instruction that it lacks.
wrong_cpu: d

# Why does the firmware grow when Swift's functions share one section?
#   a  The linker keeps or drops a section whole, so one used function keeps them all.
#   b  The compiler cannot inline a function into another that is in the same section.
#   c  The linker pads a large section to a whole number of the flash chip's pages.
#   d  The compiler stops specialising generics, and emits metadata for them instead.
one_section: a
