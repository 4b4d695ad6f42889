#include "checksums.h"

uint16_t fletcher16(uint16_t sums, uint8_t byte) {
    uint32_t low = ((sums & 0xFFu) + byte) % 255;
    uint32_t high = ((sums >> 8) + low) % 255;
    return (uint16_t)(high << 8 | low);
}

uint16_t bsd_sum(uint16_t sum, uint8_t byte) {
    return (uint16_t)((sum >> 1 | sum << 15) + byte);
}

const uint32_t crc32_table[16] = {
    0x00000000, 0x1DB71064, 0x3B6E20C8, 0x26D930AC, 0x76DC4190, 0x6B6B51F4, 0x4DB26158, 0x5005713C,
    0xEDB88320, 0xF00F9344, 0xD6D6A3E8, 0xCB61B38C, 0x9B64C2B0, 0x86D3D2D4, 0xA00AE278, 0xBDBDF21C,
};

uint32_t crc32(uint32_t crc, uint8_t byte) {
    crc = crc32_table[(crc ^ byte) % 16] ^ crc >> 4;
    return crc32_table[(crc ^ byte >> 4) % 16] ^ crc >> 4;
}
