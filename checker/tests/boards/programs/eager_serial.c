// A driver for the Pico that enables the receiver before it has a pin, and trusts every byte.
#include "board.h"
#include "registers.h"

void serial_init(void) {
    REG(UART0_IBRD) = 6, REG(UART0_FBRD) = 33, REG(UART0_LCR_H) = 0x70, REG(UART0_CR) = 0x301;
    REG(GPIO0_CTRL) = FUNCSEL_UART, REG(GPIO1_CTRL) = FUNCSEL_UART;
}

void serial_write_byte(uint8_t byte) {
    while (REG(UART0_FR) & UART_FR_TXFF) {}
    REG(UART0_DR) = byte;
}

uint8_t serial_read_byte(void) {
    while (REG(UART0_FR) & UART_FR_RXFE) {}
    return (uint8_t)REG(UART0_DR);
}

void serial_drain(void) {}
