# With Swift 6.2.3. The linker misses fewer: the drivers define the serial functions, libgcc has the
# Pico's division, and only dead code refers to the allocator and the atomics.
undefined:
  pico: [__aeabi_memclr, __aeabi_memclr4, __aeabi_memcpy, __aeabi_memmove, __aeabi_memset, __aeabi_uidiv,
         __atomic_compare_exchange_4, __atomic_fetch_add_4, __atomic_fetch_sub_4, __atomic_load_4,
         __atomic_store_4, __stack_chk_fail, __stack_chk_guard, free, posix_memalign, putchar,
         serial_read_byte, serial_read_decimal, serial_write_byte]
  esp32c6: [__stack_chk_fail, __stack_chk_guard, free, memcpy, memmove, memset, posix_memalign, putchar,
            serial_read_byte, serial_read_decimal, serial_write_byte]
not_missed: c
