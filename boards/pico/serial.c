// UART0: GPIO0 sends and GPIO1 receives. The Pico's USB socket does not carry it.
#include "board.h"
#include "chip.h"
#include "registers.h"

enum {
    BAUD = 115200,
    DATA_BITS = 8,
    // The UART takes 16 samples of each bit, so the divisor is clock / (16 * baud), rounded.
    DIVISOR_IN_64THS = (CLOCK_MHZ * 1000000 / 16 * 64 + BAUD / 2) / BAUD,
};

void serial_init(void) {
    // The pins come first. A line at rest is high, and a receiver takes a low one for a byte.
    // It sees low until it has a pin, and without the pull-up also when no adapter is plugged in.
    REG(PADS_GPIO1) = PADS_IE | PADS_PUE | PADS_SCHMITT;
    REG(GPIO0_CTRL) = FIELD(GPIO_CTRL_FUNCSEL, FUNCSEL_UART);
    REG(GPIO1_CTRL) = FIELD(GPIO_CTRL_FUNCSEL, FUNCSEL_UART);

    REG(UART0_IBRD) = DIVISOR_IN_64THS / 64;
    REG(UART0_FBRD) = DIVISOR_IN_64THS % 64;
    // The divisor takes effect only with this write.
    REG(UART0_LCR_H) = FIELD(UART_LCR_H_WLEN, DATA_BITS - 5) | UART_LCR_H_FEN;
    REG(UART0_CR) = UART_CR_UARTEN | UART_CR_TXE | UART_CR_RXE;
}

void serial_write_byte(uint8_t byte) {
    while (REG(UART0_FR) & UART_FR_TXFF) {}
    REG(UART0_DR) = byte;
}

bool serial_has_byte(void) {
    return !(REG(UART0_FR) & UART_FR_RXFE);
}

// Drops a byte that comes with an error flag, as one does when a wire is plugged in.
uint8_t serial_read_byte(void) {
    uint32_t received;
    do {
        while (!serial_has_byte()) {}
        received = REG(UART0_DR);
    } while (received > UART_DR_DATA);
    return (uint8_t)received;
}

void serial_drain(void) {
    while (REG(UART0_FR) & UART_FR_BUSY) {}
}
