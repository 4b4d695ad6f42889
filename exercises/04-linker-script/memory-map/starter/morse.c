// Prints each letter that you type in Morse code, with how often you have practised it.
#include "board.h"

enum { LETTERS = 26, LONGEST_CODE = 4 };

const char morse_codes[LETTERS][LONGEST_CODE + 1] = {
    ".-", "-...", "-.-.", "-..",  ".",   "..-.", "--.", "....", "..",   ".---", "-.-",  ".-..", "--",
    "-.", "---",  ".--.", "--.-", ".-.", "...",  "-",   "..-",  "...-", ".--",  "-..-", "-.--", "--..",
};

uint32_t times_practised[LETTERS];

int main(void) {
    serial_write_text("Morse trainer\n");
    for (;;) {
        uint8_t letter = serial_read_byte();
        if (letter < 'a' || letter > 'z') {
            continue;
        }
        serial_write_text(morse_codes[letter - 'a']);
        serial_write_text(" practised ");
        serial_write_decimal(++times_practised[letter - 'a']);
        serial_write_byte('\n');
    }
}
