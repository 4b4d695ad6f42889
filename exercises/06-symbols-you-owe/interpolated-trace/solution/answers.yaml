# Measured with Swift 6.2.3. Nearly all of the flash is String's own code.
flash_growth:
  pico: 21,620
  esp32c6: 22,508

# Nearly all of this is the allocator's arena.
ram_growth: 16,540

new_symbols:
  - _StringBreadcrumbs.init
  - _StringGuts.append
  - heap_arena

# To make room for the pieces, the string grows; its storage is an object; objects are on the heap.
chain:
  - trace
  - _StringGuts.grow
  - __StringStorage.create
  - _allocateStringStorage
  - swift_allocObject
  - posix_memalign
