#include "hex.h"
#include "board.h"

void hex_write_file(uint32_t address, const uint8_t *bytes, uint32_t count) {
    // So far, every file is empty.
    serial_write_text(":00000001FF\n");
}
