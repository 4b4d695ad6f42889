// The checksum library, version 2.
#pragma once

#include <stddef.h>
#include <stdint.h>

// The version is part of every symbol, so that a program cannot link with the wrong library.
#define CHECKSUM(name) ck2_##name

typedef struct {
    uint32_t bytes;    // 1 + the sum of the bytes
    uint32_t weighted; // the sum of `bytes` after each byte
} AdlerSums;

/// The longest frame that `adler` accepts.
extern const size_t CHECKSUM(max_frame);

/// Each takes the CRC so far and one more byte.
uint8_t CHECKSUM(crc8)(uint8_t crc, uint8_t byte);
uint16_t CHECKSUM(crc16)(uint16_t crc, uint8_t byte);

/// `frame` is never null.
AdlerSums CHECKSUM(adler)(const uint8_t *frame, size_t length);
