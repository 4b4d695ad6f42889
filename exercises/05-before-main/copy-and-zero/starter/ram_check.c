// The test rig. It has no global variables, so it works even when start-up does not.
#include "ram_check.h"

#include "board.h"

extern uint8_t _ram_start[], _ram_end[], _data_start[], _data_end[], _bss_start[], _bss_end[];
extern const uint8_t _data_load[];

// Never 0 or 0xff, and different from its neighbours.
static uint8_t dirt(const uint8_t *byte) {
    return 0x80 | (uintptr_t)byte % 64;
}

// The link has --wrap=reset_handler, which sends the boot code here first.
void __real_reset_handler(void);
void __wrap_reset_handler(void) {
    for (uint8_t *byte = _ram_start; byte < _ram_end; byte++) {
        *byte = dirt(byte);
    }
    __real_reset_handler();
}

static uint8_t first_value(const uint8_t *byte) {
    return _data_load[byte - _data_start];
}

static uint8_t zero(const uint8_t *byte) {
    return 0;
}

static void report(const char *name, const uint8_t *start, const uint8_t *end,
                   uint8_t (*expected)(const uint8_t *)) {
    const uint8_t *byte = start;
    while (byte < end && *byte == expected(byte)) {
        byte++;
    }
    serial_write_text(name);
    if (byte == end) {
        serial_write_text(": ok\n");
        return;
    }
    serial_write_text(": byte ");
    serial_write_decimal((uint32_t)(byte - start) + 1);
    serial_write_text(" of ");
    serial_write_decimal((uint32_t)(end - start));
    serial_write_text(*byte == dirt(byte) ? " was never set\n" : " was set wrongly\n");
}

void report_on_ram(void) {
    report(".data", _data_start, _data_end, first_value);
    report(".bss", _bss_start, _bss_end, zero);
    report("record before .data", _ram_start, _data_start, dirt);
    report("record after .data", _data_end, _bss_start, dirt);
    report("record after .bss", _bss_end, _ram_end, dirt);
}
