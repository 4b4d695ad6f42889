#include "board.h"

void countdown_run(uint32_t seconds);
