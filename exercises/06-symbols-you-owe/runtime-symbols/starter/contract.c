// Tests the memory functions. A command is a letter and three numbers, as in `m 3 1 10`.
//   c TO FROM COUNT    memcpy, from another buffer
//   m TO FROM COUNT    memmove, within the buffer
//   s TO VALUE COUNT   memset
//   = A B COUNT        memcmp of two buffers that are equal but for the bytes A and B at index 5,
//                      and B and A at index 6
//   z TO FORM COUNT    __aeabi_memclr if FORM is 0, and __aeabi_memclr4 or 8 if it is 4 or 8
// TO, FROM and COUNT are at most 19.
#include <stddef.h>

#include "board.h"

void *memcpy(void *to, const void *from, size_t count);
void *memmove(void *to, const void *from, size_t count);
void *memset(void *to, int value, size_t count);
int memcmp(const void *a, const void *b, size_t count);

// Weak, so that each is null if runtime.c does not define it.
__attribute__((weak)) void __aeabi_memclr(void *to, size_t count);
__attribute__((weak)) void __aeabi_memclr4(void *to, size_t count);
__attribute__((weak)) void __aeabi_memclr8(void *to, size_t count);

enum { LENGTH = 40 };
static _Alignas(8) char buffer[LENGTH + 1], other[LENGTH + 1];

static void write_alphabet(char *text, char first) {
    for (int i = 0; i < LENGTH; i++) {
        text[i] = (char)(first + i % 26);
    }
}

static void show_call(const char *name, uint32_t first, uint32_t second, uint32_t count) {
    serial_write_text(name);
    serial_write_decimal(first);
    serial_write_byte(' ');
    serial_write_decimal(second);
    serial_write_byte(' ');
    serial_write_decimal(count);
    serial_write_text(": ");
}

static void show_buffer(const void *returned, const void *destination) {
    serial_write_text(returned == destination ? buffer : "it did not return its first argument");
    serial_write_byte('\n');
}

// memset stands in for a form that is not defined.
static void clear(char *to, uint32_t form, size_t count) {
    void (*memclr)(void *, size_t) = form == 8 ? __aeabi_memclr8 : form == 4 ? __aeabi_memclr4 : __aeabi_memclr;
    if (memclr) {
        memclr(to, count);
    } else {
        memset(to, 0, count);
    }
}

int main(void) {
    for (;;) {
        uint8_t command = serial_read_byte();
        uint32_t first = serial_read_decimal();
        uint32_t second = serial_read_decimal();
        uint32_t count = serial_read_decimal();
        write_alphabet(buffer, 'a');
        write_alphabet(other, command == '=' ? 'a' : 'A');

        if (command == 'c') {
            show_call("memcpy ", first, second, count);
            show_buffer(memcpy(buffer + first, other + second, count), buffer + first);
        } else if (command == 'm') {
            show_call("memmove ", first, second, count);
            show_buffer(memmove(buffer + first, buffer + second, count), buffer + first);
        } else if (command == 's') {
            show_call("memset ", first, second, count);
            show_buffer(memset(buffer + first, (int)second, count), buffer + first);
        } else if (command == 'z') {
            show_call("memclr ", first, second, count);
            clear(buffer + first, second, count);
            for (int i = 0; i < LENGTH; i++) {
                serial_write_byte(buffer[i] == '\0' ? '0' : (uint8_t)buffer[i]);
            }
            serial_write_byte('\n');
        } else {
            show_call("memcmp ", first, second, count);
            buffer[2] = other[2] = '\0'; // a zero is a byte like any other
            buffer[5] = other[6] = (char)first; // only the first difference counts
            other[5] = buffer[6] = (char)second;
            int order = memcmp(buffer, other, count);
            serial_write_text(order < 0 ? "less\n" : order > 0 ? "greater\n" : "equal\n");
        }
    }
}
