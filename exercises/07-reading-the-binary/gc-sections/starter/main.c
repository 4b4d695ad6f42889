// Reads three numbers at a time, and sends them as a frame: a colon, the packet, a star, its check.
#include "board.h"
#include "codec.h"

uint32_t frame_check(const uint8_t packet[PACKET_BYTES]);

int main(void) {
    for (;;) {
        uint8_t packet[PACKET_BYTES];
        for (int i = 0; i < PACKET_BYTES; i += 4) {
            uint32_t reading = serial_read_decimal();
            for (int byte = 0; byte < 4; byte++) {
                packet[i + byte] = (uint8_t)(reading >> 8 * byte);
            }
        }
        char text[2 * PACKET_BYTES + 1];
        encode_hex(text, packet);
        serial_write_byte(':');
        serial_write_text(text);
        serial_write_byte('*');
        serial_write_decimal(frame_check(packet));
        serial_write_byte('\n');
    }
}
