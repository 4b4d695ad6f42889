// What the compilers call on their own.
#include <stddef.h>
#include <stdint.h>

#include "board.h"
