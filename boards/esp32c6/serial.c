// The board has two USB sockets: one reaches UART0, the other the chip's own USB port. Output goes
// to both and input comes from either, so the cable can be in whichever you like.
#include "board.h"
#include "registers.h"

enum { USB_PATIENCE_MICROS = 5000 };

static void uart_write(uint8_t byte) {
    uint32_t full = FIELD(UART_STATUS_TXFIFO_CNT, UART_FIFO_BYTES);
    while ((REG(UART0_STATUS) & UART_STATUS_TXFIFO_CNT) >= full) {}
    REG(UART0_FIFO) = byte;
}

static bool usb_has_room(void) {
    return REG(USB_EP1_CONF) & USB_IN_EP_DATA_FREE;
}

// There is no room from the moment a byte is offered until a host collects it, which may be never.
// So the wait comes after the byte: with no host it runs out once, and later bytes are dropped
// at no cost until somebody listens.
static void usb_write(uint8_t byte) {
    if (!usb_has_room()) {
        return;
    }
    REG(USB_EP1) = byte;
    REG(USB_EP1_CONF) = USB_WR_DONE;
    if (!usb_has_room()) {
        uint32_t start = timer_micros();
        while (!usb_has_room() && timer_micros() - start < USB_PATIENCE_MICROS) {}
    }
}

void serial_write_byte(uint8_t byte) {
    uart_write(byte);
    usb_write(byte);
}

static bool uart_has_byte(void) {
    return REG(UART0_STATUS) & UART_STATUS_RXFIFO_CNT;
}

bool serial_has_byte(void) {
    return uart_has_byte() || (REG(USB_EP1_CONF) & USB_OUT_EP_DATA_AVAIL);
}

uint8_t serial_read_byte(void) {
    while (!serial_has_byte()) {}
    return uart_has_byte() ? REG(UART0_FIFO) & UART_FIFO_BYTE : REG(USB_EP1) & USB_EP1_BYTE;
}

// Only the UART has anything queued: usb_write waits for each byte.
void serial_drain(void) {
    while (REG(UART0_STATUS) & UART_STATUS_TXFIFO_CNT) {}
    while (REG(UART0_FSM_STATUS) & UART_FSM_STATUS_ST_UTX_OUT) {}
}
