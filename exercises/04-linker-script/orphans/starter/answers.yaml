# Suppose that you gave .lc.offset this rule, just after the rule for .data:
#     .lc.offset : { *(.lc.offset) } > RAM AT> FLASH
# It would no longer be an orphan. What would load_cell_offset hold when main starts?
#   a: 35, because AT> FLASH stores the value and has it copied.
#   b: Zero, because start-up clears all RAM that it does not fill.
#   c: Its own load address, because nothing has followed that yet.
#   d: Garbage, because it lies outside what start-up copies.
own_rule:
