// Single bytes need no alignment, so here neither section starts on a word.
#include "ram_check.h"

static volatile char letters[6] = "abcde";
static volatile char blanks[2];

int main(void) {
    report_on_ram();
    return letters[0] + blanks[0]; // or the linker would drop them
}
