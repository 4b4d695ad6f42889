#include <stdint.h>

uint32_t checksum(const uint8_t packet[16]) {
    uint32_t sum = 0;
    for (int i = 0; i < 16; i++) {
        sum = sum * 33 + packet[i];
    }
    return sum;
}
