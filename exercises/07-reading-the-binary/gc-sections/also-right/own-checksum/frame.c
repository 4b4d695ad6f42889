#include "codec.h"

static uint32_t add_modulo_255(uint32_t a, uint32_t b) {
    return a + b >= 255 ? a + b - 255 : a + b;
}

uint32_t frame_check(const uint8_t packet[PACKET_BYTES]) {
    uint32_t low = 0, high = 0;
    for (const uint8_t *byte = packet; byte < packet + PACKET_BYTES; byte++) {
        low = add_modulo_255(low, *byte);
        high = add_modulo_255(high, low);
    }
    return high * 256 + low;
}
