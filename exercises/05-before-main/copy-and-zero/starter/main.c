// A vending machine. "b0" to "b4" buy from a slot, "?" lists the slots, and "!" reports on RAM.
#include "board.h"
#include "ram_check.h"

enum { SLOTS = 5 };

static uint16_t prices[SLOTS] = {120, 85, 240, 150, 95};
static uint8_t stock[SLOTS] = {3, 8, 2, 5, 4};
static uint32_t takings[SLOTS];
static uint8_t sold[SLOTS];

static void print(const char *label, uint32_t value) {
    serial_write_text(label);
    serial_write_decimal(value);
}

static void buy(uint32_t slot) {
    if (stock[slot] > 0) {
        stock[slot]--;
        sold[slot]++;
        takings[slot] += prices[slot];
        prices[slot] += 5; // scarcer, so dearer
    }
}

static void list(void) {
    for (uint32_t slot = 0; slot < SLOTS; slot++) {
        print("price ", prices[slot]);
        print(" left ", stock[slot]);
        print(" sold ", sold[slot]);
        print(" took ", takings[slot]);
        serial_write_byte('\n');
    }
}

int main(void) {
    for (;;) {
        switch (serial_read_byte()) {
        case 'b': buy(serial_read_decimal() % SLOTS); break;
        case '?': list(); break;
        case '!': report_on_ram(); break;
        }
    }
}
