# Full, simplified and bare names, and a function with one body listed as well.
generics:
  pico:
    _stableSortImpl: 3
    specialized summarise<A>(_:count:): 3
    specialized _merge<A>(low:mid:high:buffer:by:): 3
    boot2: 1
  esp32c6:
    - "specialized closure #1 in UnsafeMutableBufferPointer._stableSortImpl(by:)": 3
    - App.summarise: 3 bodies
    - Swift._merge: 3
why: (b)
