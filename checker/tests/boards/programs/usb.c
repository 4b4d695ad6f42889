// The C6's serial driver with variables for its USB registers, since the emulator's host always
// listens and never sends. Writing "done" to the variable clears "room", as with no host.
#include "registers.h"

static volatile uint32_t usb_data, usb_status = USB_IN_EP_DATA_FREE;
#undef USB_EP1
#undef USB_EP1_CONF
#define USB_EP1 (&usb_data)
#define USB_EP1_CONF (&usb_status)
#include "serial.c"

static void test(void) {
    uint32_t start = timer_micros();
    serial_write_text("abcdefghij");
    uint32_t waited = timer_micros() - start;
    CLAIM(waited >= USB_PATIENCE_MICROS && waited < 2 * USB_PATIENCE_MICROS);
    CLAIM(usb_data == 'a' && usb_status == USB_WR_DONE);

    usb_status = USB_IN_EP_DATA_FREE;
    serial_write_byte('k');
    CLAIM(usb_data == 'k');

    CLAIM(!serial_has_byte());
    usb_data = 'z';
    usb_status = USB_OUT_EP_DATA_AVAIL;
    CLAIM(serial_has_byte() && serial_read_byte() == 'z');
}
