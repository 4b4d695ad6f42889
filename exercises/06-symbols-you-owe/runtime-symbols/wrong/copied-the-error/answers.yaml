# What the linker misses, which the checker shows for the starter.
undefined:
  pico: [__aeabi_memclr4, __aeabi_memcpy, __aeabi_memmove, __aeabi_memset, putchar, __stack_chk_guard, __stack_chk_fail]
  esp32c6: [memcpy, memmove, memset, putchar, __stack_chk_guard, __stack_chk_fail]

not_missed: c
