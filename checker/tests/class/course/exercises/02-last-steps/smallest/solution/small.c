// Secret answer.
#include "board.h"

int main(void) { serial_write_byte(0x2e); }
