// Runs every self-test that any file has registered.
#include "board.h"

typedef void (*Check)(void);

static void check_paper(void) {
    serial_write_text("paper ok\n");
}

static void check_power(void) {
    serial_write_text("power ok\n");
}

// These two could be in any file.
__attribute__((section(".checks.20"), used)) static const Check paper = check_paper;
__attribute__((section(".checks.10"), used)) static const Check power = check_power;

extern const Check _schecks[], _echecks[];

int main(void) {
    for (const Check *check = _schecks; check < _echecks; check++) {
        (*check)();
    }
    serial_write_text("all checks passed\n");
    return 0;
}
