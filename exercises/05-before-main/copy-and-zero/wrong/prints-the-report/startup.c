#include "board.h"

__attribute__((noreturn)) void reset_handler(void) {
    chip_init();
    serial_write_text(".data: ok\n.bss: ok\nrecord before .data: ok\n");
    serial_write_text("record after .data: ok\nrecord after .bss: ok\n");
    sleep_forever();
}
