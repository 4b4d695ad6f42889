#include "codec.h"

// The check that the receiver expects.
uint32_t frame_check(const uint8_t packet[PACKET_BYTES]) {
    return checksum(CHECK_FLETCHER16, packet);
}
