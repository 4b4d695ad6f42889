# Worked out from the source, not read from the error.
section: bss
short_by: measured
why: C
