// Gives the Swift program its heap, and starts it.
#include "bump.h"

void reverse_lines(void);

int main(void) {
    static uint8_t arena[4096];
    heap_init(arena, sizeof arena);
    reverse_lines();
    return 0;
}
