// Greets each name that arrives on a line. It has a bug on purpose: a long name overruns the buffer.
#include "board.h"

__attribute__((noinline)) static void read_line(char *line) {
    for (uint8_t byte = serial_read_byte(); byte != '\n'; byte = serial_read_byte()) {
        *line++ = (char)byte;
    }
    *line = '\0';
}

__attribute__((noinline)) static void greet(void) {
    char name[16];
    read_line(name);
    serial_write_text("hello ");
    serial_write_text(name);
    serial_write_byte('\n');
}

int main(void) {
    for (;;) {
        greet();
    }
}
