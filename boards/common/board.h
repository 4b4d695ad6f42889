// What both boards offer to C and Rust. Swift sees it too, as its bridging header.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// led.c

void led_set(bool on);

// serial.c: 115200 baud, 8 data bits, no parity, 1 stop bit. Bytes pass unchanged.

void serial_write_byte(uint8_t byte);
/// Whether serial_read_byte would return at once.
bool serial_has_byte(void);
/// Waits for the next byte.
uint8_t serial_read_byte(void);
/// Waits until every byte written has left the chip.
void serial_drain(void);

// console.c

/// Writes up to the terminating zero, and adds no newline.
void serial_write_text(const char *text);
void serial_write_decimal(uint32_t value);
/// Writes eight lower-case digits, with no 0x.
void serial_write_hex(uint32_t value);
/// Skips to the next digit, then reads a number and the one byte that ends it.
uint32_t serial_read_decimal(void);

// timer.c and sleep.c

/// Wraps round every 71 minutes. Subtracting two readings gives the right answer even then.
uint32_t timer_micros(void);
void timer_sleep_ms(uint32_t milliseconds);
/// Lets serial output finish, then stops the core until the next reset.
__attribute__((noreturn)) void sleep_forever(void);

// chip.c

/// Makes all of the above usable. reset_handler calls it once, before main.
void chip_init(void);
