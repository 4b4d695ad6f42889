// Only in the build `extended`: a rack of 208 relays, each with a command, from a1 to z8.
#include "board.h"
#include "command.h"

enum { CARDS = 26, SLOTS = 8 };

static bool is_closed[CARDS][SLOTS];

__attribute__((noinline)) static void toggle(const char *name) {
    bool *relay = &is_closed[name[0] - 'a'][name[1] - '1'];
    *relay = !*relay;
    serial_write_text(name);
    serial_write_text(*relay ? " is closed\n" : " is open\n");
}

#define RELAY(name)                                    \
    static void toggle_##name(void) { toggle(#name); } \
    COMMAND(name, toggle_##name, "switches a relay");

// A name is the letter of a card and the number of a slot. Both are in the order of the wiring.
#define CARD(c) \
    RELAY(c##1) RELAY(c##5) RELAY(c##2) RELAY(c##6) RELAY(c##3) RELAY(c##7) RELAY(c##4) RELAY(c##8)

CARD(q) CARD(w) CARD(e) CARD(r) CARD(t) CARD(y) CARD(u) CARD(i) CARD(o) CARD(p)
CARD(a) CARD(s) CARD(d) CARD(f) CARD(g) CARD(h) CARD(j) CARD(k) CARD(l)
CARD(z) CARD(x) CARD(c) CARD(v) CARD(b) CARD(n) CARD(m)
