#include <stddef.h>

void clear(unsigned char *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bytes[i] = 0;
    }
}
