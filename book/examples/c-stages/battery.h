#include <stdint.h>

#define CELLS 2
#define FULL_MILLIVOLTS (CELLS * 1500)

uint32_t read_millivolts(void);
void balance_cells(void);
void trace(uint32_t value);
void discharge_fully(void);

#ifdef TRACING
#define TRACE(value) trace(value)
#else
#define TRACE(value)
#endif
