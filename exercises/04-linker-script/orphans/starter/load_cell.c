#include "load_cell.h"

enum { STEP = 128, WINDOW = 4 };

// The weight at every 128th raw value.
__attribute__((section(".lc.curve"))) const uint16_t load_cell_curve[] = {
    0, 590, 1195, 1815, 2450, 3100, 3765, 4445, 5140,
};

// It starts as the weight of the empty tray.
__attribute__((section(".lc.offset"))) uint32_t load_cell_offset = 35;

uint32_t load_cell_window[WINDOW];
uint32_t load_cell_next;
uint32_t load_cell_latest = 35;

uint32_t load_cell_grams(uint32_t raw) {
    const uint16_t *below = &load_cell_curve[raw % 1024 / STEP];
    uint32_t grams = below[0] + (uint32_t)(below[1] - below[0]) * (raw % STEP) / STEP;
    load_cell_window[load_cell_next] = grams;
    load_cell_next = load_cell_next == WINDOW - 1 ? 0 : load_cell_next + 1;

    uint32_t sum = 0;
    for (int index = 0; index < WINDOW; index++) {
        sum += load_cell_window[index];
    }
    load_cell_latest = sum / WINDOW;
    return load_cell_latest > load_cell_offset ? load_cell_latest - load_cell_offset : 0;
}

void load_cell_tare(void) {
    load_cell_offset = load_cell_latest;
}
