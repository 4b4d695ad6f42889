#include "board.h"

int main(void);

void reset_handler(void) {
    chip_init();
    main();
    sleep_forever();
}
