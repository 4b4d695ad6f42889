// Speeds are in centimetres a second.
#pragma once

#include <stdint.h>

/// Notes one second of wind: the cups' pulses, 0 to 255, and the vane's position, 0 to 15.
void record_second(uint8_t pulses, uint8_t vane);

/// The mean speed in the last 512 seconds, or in all of them if there have been fewer.
uint32_t mean_speed(void);
/// The lowest speed since power-on.
uint32_t lowest_speed(void);
/// The compass point that the wind has come from for longest since power-on.
const char *prevailing_wind(void);
