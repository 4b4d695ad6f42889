// Secret answer.
#include "board.h"

void hello(void) {
    for (const char *at = "hello\n"; *at; at++) serial_write_byte(*at);
}
