#include "codec.h"

// `checksum` refers to all three algorithms, and the linker cannot know that we only ever ask for
// one. Calling that one by name leaves the others with no reference.
uint32_t frame_check(const uint8_t packet[PACKET_BYTES]) {
    return fletcher16(packet);
}
