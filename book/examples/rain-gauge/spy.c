#include <stddef.h>
#include "board.h"

int __real_posix_memalign(void **result, size_t alignment, size_t size);

int __wrap_posix_memalign(void **result, size_t alignment, size_t size) {
    serial_write_text("[size ");
    serial_write_decimal(size);
    serial_write_text(", alignment ");
    serial_write_decimal(alignment);
    serial_write_text("] ");
    return __real_posix_memalign(result, alignment, size);
}
