# basic.ld says `_stack_size = 4K;`. With that script, what happens when the stack grows to 5K?
#   a: The linker foresees it, and reports that RAM has overflowed.
#   b: The chip faults as soon as the stack pointer passes the limit.
#   c: Nothing: it carries on, since the RAM below it is unused.
#   d: The stack overwrites the word in which _stack_size is stored.
deep_stack:
