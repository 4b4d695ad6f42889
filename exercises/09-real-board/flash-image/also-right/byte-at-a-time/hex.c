// Collects a record a byte at a time, and sends it when something ends it.
#include "hex.h"
#include "board.h"

enum { LENGTH, ADDRESS_HIGH, ADDRESS_LOW, TYPE, PAYLOAD };

static void send(uint8_t *record) {
    int last = PAYLOAD + record[LENGTH];
    record[last] = 0;
    for (int index = 0; index < last; index++) {
        record[last] -= record[index];
    }
    serial_write_byte(':');
    for (int half = 0; half < 2 * (last + 1); half++) {
        int digit = half % 2 == 0 ? record[half / 2] >> 4 : record[half / 2] & 15;
        serial_write_byte((uint8_t)(digit < 10 ? '0' + digit : 'A' + digit - 10));
    }
    serial_write_byte('\n');
}

void hex_write_file(uint32_t address, const uint8_t *bytes, uint32_t count) {
    uint8_t record[PAYLOAD + 16 + 1] = {0};
    uint32_t upper = UINT32_MAX; // no address has this upper half
    for (; count > 0; count--) {
        if (address >> 16 != upper) {
            upper = address >> 16;
            send((uint8_t[]){2, 0, 0, 4, (uint8_t)(upper >> 8), (uint8_t)upper, 0});
        }
        if (record[LENGTH] == 0) {
            record[ADDRESS_HIGH] = (uint8_t)(address >> 8);
            record[ADDRESS_LOW] = (uint8_t)address;
        }
        record[PAYLOAD + record[LENGTH]++] = *bytes++;
        address++;
        if (record[LENGTH] == 16 || count == 1 || address >> 16 != upper) {
            send(record);
            record[LENGTH] = 0;
        }
    }
    serial_write_text(":00000001FF\n");
}
