// Put before a program that defines `test`. The whole prints "ok", or the first false claim.
#include <stddef.h>

#include "board.h"

#define CLAIM(condition)                   \
    do {                                   \
        if (!(condition)) {                \
            serial_write_text(#condition); \
            sleep_forever();               \
        }                                  \
    } while (0)

static void test(void);

int main(void) {
    test();
    serial_write_text("ok");
    return 0;
}
