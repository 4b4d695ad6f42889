missing: [memcpy, memmove, memset, putchar, __stack_chk_guard, __stack_chk_fail, posix_memalign, free]
not_missed: c
