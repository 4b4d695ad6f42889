#include <stdint.h>

uint32_t frame_check(const uint8_t *packet) {
    return packet[0];
}
