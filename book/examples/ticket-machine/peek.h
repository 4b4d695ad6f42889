#include "board.h"

extern const uint32_t _label;

static inline uint32_t label_address(void) {
    return (uintptr_t)&_label;
}
