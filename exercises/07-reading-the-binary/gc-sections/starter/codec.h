// A vendor's library for sending measurements.
#pragma once

#include <stdint.h>

enum { PACKET_BYTES = 12 };

typedef enum { CHECK_CRC8, CHECK_FLETCHER16, CHECK_CRC32 } CheckKind;

uint32_t crc8(const uint8_t packet[PACKET_BYTES]);
uint32_t fletcher16(const uint8_t packet[PACKET_BYTES]);
uint32_t crc32(const uint8_t packet[PACKET_BYTES]);
/// Any of the three above.
uint32_t checksum(CheckKind kind, const uint8_t packet[PACKET_BYTES]);

/// Each writes the packet as text, with a terminating zero.
void encode_hex(char text[2 * PACKET_BYTES + 1], const uint8_t packet[PACKET_BYTES]);
void encode_base64(char text[PACKET_BYTES / 3 * 4 + 1], const uint8_t packet[PACKET_BYTES]);

/// Corrects a reading for the sensor's curve.
int32_t calibrate(int32_t raw);
