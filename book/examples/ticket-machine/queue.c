// Notes the time of each ticket, and prints the ticket into a buffer on the stack.
#include "board.h"

uint32_t issued_at[5000];

__attribute__((noinline)) static void print_ticket(uint32_t number) {
    volatile uint8_t dots[6000];
    for (uint32_t dot = 0; dot < sizeof dots; dot++) {
        dots[dot] = (uint8_t)number;
    }
    serial_write_decimal(issued_at[number]);
}

int main(void) {
    for (uint32_t number = 0; number < 5000; number++) {
        serial_read_byte();
        issued_at[number] = timer_micros();
        print_ticket(number);
    }
    return 0;
}
