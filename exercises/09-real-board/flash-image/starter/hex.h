#pragma once

#include <stdint.h>

/// Writes a whole Intel HEX file to the serial port. It puts `count` bytes at `address`.
void hex_write_file(uint32_t address, const uint8_t *bytes, uint32_t count);
