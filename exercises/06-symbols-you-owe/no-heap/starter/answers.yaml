# Which symbols does the linker miss in the build `before`? List them all: [one, another]
missing:

# Which of these, in the starter, need the heap? List all that do.
#   a  each Alarm
#   b  the AlarmClock struct itself
#   c  the storage of `pending`
#   d  the closure that `set` makes for a repeating alarm
#   e  the text "ring "
needs_heap:
