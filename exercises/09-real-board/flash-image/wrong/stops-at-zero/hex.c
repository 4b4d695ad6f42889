#include "hex.h"
#include "board.h"

enum { DATA = 0x00, END_OF_FILE = 0x01, UPPER_ADDRESS = 0x04 };
enum { LONGEST_RECORD = 16 };
// A record has 16 bits for its address, so it can reach this far past the last type 04 record.
enum { REACH = 0x10000 };

// Returns the byte, so that the caller can add it to the record's sum.
static uint8_t write_byte(uint8_t byte) {
    static const char digits[] = "0123456789ABCDEF";
    serial_write_byte((uint8_t)digits[byte / 16]);
    serial_write_byte((uint8_t)digits[byte % 16]);
    return byte;
}

static void write_record(uint8_t type, uint16_t offset, const uint8_t *bytes, uint32_t count) {
    serial_write_byte(':');
    uint8_t sum = write_byte((uint8_t)count);
    // The format puts the high byte of an address first, although both chips are little-endian.
    sum += write_byte((uint8_t)(offset >> 8));
    sum += write_byte((uint8_t)offset);
    sum += write_byte(type);
    for (uint32_t index = 0; index < count; index++) {
        sum += write_byte(bytes[index]);
    }
    write_byte((uint8_t)-sum); // with this, the record's bytes add up to zero
    serial_write_byte('\n');
}

static uint32_t smaller(uint32_t one, uint32_t other) {
    return one < other ? one : other;
}

void hex_write_file(uint32_t address, const uint8_t *bytes, uint32_t count) {
    // Takes the label for a C string.
    for (uint32_t index = 0; index < count; index++) {
        if (bytes[index] == '\0') {
            count = index;
        }
    }
    for (uint32_t done = 0; done < count;) {
        uint32_t next = address + done;
        uint16_t offset = (uint16_t)next;
        if (done == 0 || offset == 0) {
            const uint8_t upper[] = {(uint8_t)(next >> 24), (uint8_t)(next >> 16)};
            write_record(UPPER_ADDRESS, 0, upper, sizeof upper);
        }
        uint32_t length = smaller(smaller(count - done, LONGEST_RECORD), REACH - offset);
        write_record(DATA, offset, bytes + done, length);
        done += length;
    }
    write_record(END_OF_FILE, 0, bytes, 0);
}
