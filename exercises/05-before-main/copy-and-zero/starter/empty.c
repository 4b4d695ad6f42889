// A program with no global variables: each section ends where it starts.
#include "ram_check.h"

int main(void) {
    report_on_ram();
    return 0;
}
