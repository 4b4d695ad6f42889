#include "board.h"

void on_finish(void) {
    serial_write_text("lift-off\n");
}
