# Suppose that Record is a protocol. Which of these could Reporter declare, and JSONReporter
# override, in Embedded Swift?
#   a  func report(_ record: some Record)
#   b  final func report<R: Record>(_ record: R)
#   c  func report(_ record: Weather?)
#   d  @inlinable func report<R>(_ record: R)
overridable: c

# Next year someone adds a field to Battery and changes nothing but Station.swift.
# The laptop's code would print it. What does a port that names each field do?
#   a  It prints the new field too, since the compiler sees the whole program.
#   b  It builds and runs, and leaves the new field out without a word.
#   c  It fails to link, because the metadata for the new field is missing.
#   d  It builds, and traps the first time that it has to report a Battery.
new_field: b
