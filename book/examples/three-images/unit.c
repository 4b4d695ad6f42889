#include <stdint.h>

__attribute__((section(".serial_number"))) const uint32_t serial_number = 42;
