#pragma once

#ifdef __riscv
/// chip_init calls this once, before main.
void watchdog_init(void);
/// The program calls this to show that it is still working.
void watchdog_feed(void);
#else
// The Pico's watchdog is off unless a program starts it.
static inline void watchdog_feed(void) {}
#endif
