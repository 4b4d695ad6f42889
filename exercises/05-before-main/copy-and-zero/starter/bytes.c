// Single bytes need no alignment, so here neither section starts on a word.
#include "ram_check.h"

static volatile char letters[7] = "abcdef";
static volatile char blanks[7];

int main(void) {
    report_on_ram();
    return letters[0] + blanks[0]; // or the linker would drop them
}
