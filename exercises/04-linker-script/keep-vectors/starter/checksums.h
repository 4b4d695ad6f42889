// Each takes the checksum so far and one more byte, and returns the new checksum.
#pragma once

#include <stdint.h>

uint16_t fletcher16(uint16_t sums, uint8_t byte);
uint16_t bsd_sum(uint16_t sum, uint8_t byte);
uint32_t crc32(uint32_t crc, uint8_t byte);
