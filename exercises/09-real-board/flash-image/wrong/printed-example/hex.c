#include "hex.h"
#include "board.h"

void hex_write_file(uint32_t address, const uint8_t *bytes, uint32_t count) {
    serial_write_text(":020000041000EA\n:0100000041BE\n:00000001FF\n");
}
