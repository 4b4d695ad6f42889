# With Swift 6.2.3, on both boards. One call of sort() in a generic that is used with three types
# gives three bodies of the sort and three of its helper.
generics:
  "closure #1 in UnsafeMutableBufferPointer._stableSortImpl(by:)": 3
  "summarise": 3
  "_merge": 3

why: b
