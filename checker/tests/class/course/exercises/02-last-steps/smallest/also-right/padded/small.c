// Secret answer.
#include "board.h"

static const volatile char dots[512] = ".";

int main(void) { serial_write_byte(dots[0]); }
