#pragma once

typedef struct {
    const char *name;
    void (*run)(void);
    const char *help;
} Command;

// Adds a command to the shell. In a macro, #name is the argument as a string, and ## joins two words.
// Each entry gets a section named after its command, so that the linker can sort them.
// No code names the variable, so without `used` the compiler would leave it out.
#define COMMAND(name, function, help) \
    __attribute__((section(".commands." #name), used)) \
    static const Command command_##name = {#name, function, help}
