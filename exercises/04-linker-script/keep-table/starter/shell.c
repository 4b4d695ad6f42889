// Reads a word and runs the command of that name, which reads its own arguments.
#include <stddef.h>

#include "board.h"
#include "command.h"

extern const Command _scommands[], _ecommands[];

static void read_word(char *word, size_t capacity) {
    size_t length = 0;
    for (uint8_t byte = serial_read_byte(); byte > ' '; byte = serial_read_byte()) {
        if (length + 1 < capacity) {
            word[length++] = (char)byte;
        }
    }
    word[length] = '\0';
}

static bool same_text(const char *a, const char *b) {
    for (; *a != '\0' && *a == *b; a++, b++) {}
    return *a == *b;
}

static const Command *find(const char *name) {
    for (const Command *command = _scommands; command < _ecommands; command++) {
        if (same_text(command->name, name)) {
            return command;
        }
    }
    return NULL;
}

static void list_commands(void) {
    for (const Command *command = _scommands; command < _ecommands; command++) {
        serial_write_text(command->name);
        serial_write_text(": ");
        serial_write_text(command->help);
        serial_write_byte('\n');
    }
}
COMMAND(help, list_commands, "lists the commands");

int main(void) {
    for (;;) {
        char word[16];
        read_word(word, sizeof word);
        const Command *command = find(word);
        if (command != NULL) {
            command->run();
        } else if (word[0] != '\0') {
            serial_write_text("no such command\n");
        }
    }
}
