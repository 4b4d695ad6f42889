#include "codec.h"

const char hex_digits[] = "0123456789ABCDEF";
const char base64_digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const double calibration_curve[] = {-1.25e-9, 3.5e-5, 0.982, 4.1};
const uint32_t crc32_table[16] = {
    0x00000000, 0x1DB71064, 0x3B6E20C8, 0x26D930AC, 0x76DC4190, 0x6B6B51F4, 0x4DB26158, 0x5005713C,
    0xEDB88320, 0xF00F9344, 0xD6D6A3E8, 0xCB61B38C, 0x9B64C2B0, 0x86D3D2D4, 0xA00AE278, 0xBDBDF21C,
};

uint32_t crc8(const uint8_t packet[PACKET_BYTES]) {
    uint8_t crc = 0;
    for (int i = 0; i < PACKET_BYTES; i++) {
        crc ^= packet[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = (uint8_t)(crc & 0x80 ? crc << 1 ^ 0x07 : crc << 1);
        }
    }
    return crc;
}

uint32_t fletcher16(const uint8_t packet[PACKET_BYTES]) {
    uint32_t low = 0, high = 0;
    for (int i = 0; i < PACKET_BYTES; i++) {
        low += packet[i];
        if (low >= 255) low -= 255;
        high += low;
        if (high >= 255) high -= 255;
    }
    return high << 8 | low;
}

uint32_t crc32(const uint8_t packet[PACKET_BYTES]) {
    uint32_t crc = 0xFFFFFFFF;
    for (int i = 0; i < PACKET_BYTES; i++) {
        crc ^= packet[i];
        crc = crc >> 4 ^ crc32_table[crc & 0xF];
        crc = crc >> 4 ^ crc32_table[crc & 0xF];
    }
    return ~crc;
}

uint32_t checksum(CheckKind kind, const uint8_t packet[PACKET_BYTES]) {
    switch (kind) {
    case CHECK_CRC8: return crc8(packet);
    case CHECK_FLETCHER16: return fletcher16(packet);
    default: return crc32(packet);
    }
}

void encode_hex(char text[2 * PACKET_BYTES + 1], const uint8_t packet[PACKET_BYTES]) {
    for (int i = 0; i < PACKET_BYTES; i++) {
        *text++ = hex_digits[packet[i] >> 4];
        *text++ = hex_digits[packet[i] & 0xF];
    }
    *text = '\0';
}

void encode_base64(char text[PACKET_BYTES / 3 * 4 + 1], const uint8_t packet[PACKET_BYTES]) {
    for (int i = 0; i < PACKET_BYTES; i += 3) {
        uint32_t group = (uint32_t)(packet[i] << 16 | packet[i + 1] << 8 | packet[i + 2]);
        for (int shift = 18; shift >= 0; shift -= 6) {
            *text++ = base64_digits[group >> shift & 0x3F];
        }
    }
    *text = '\0';
}

int32_t calibrate(int32_t raw) {
    double value = 0;
    for (int i = 0; i < 4; i++) {
        value = value * raw + calibration_curve[i];
    }
    return (int32_t)value;
}
