// Secret answer.
#include "board.h"

void hello(void) { serial_write_text("hello\n"); }
