#pragma once

typedef struct {
    const char *name;
    void (*run)(void);
    const char *help;
} Command;

// Adds a command to the shell. In a macro, #name is the argument as a string, and ## joins two words.
#define COMMAND(name, function, help) \
    static const Command command_##name = {#name, function, help}
