// The notation of registers.h. All but REG works in assembly as well as in C.
#pragma once

// The register at an address. It is volatile so that the compiler makes every access as written,
// and a whole word because neither chip's peripherals handle narrower accesses properly.
#define REG(address) (*(volatile uint32_t *)(address))

// A field of a register is written as its mask.
#define BIT(n) (1U << (n))
#define BITS(high, low) ((0xFFFFFFFFU >> (31 - (high) + (low))) << (low))

// A value moved into a field's place. `mask & -mask` is the lowest bit of the mask.
#define FIELD(mask, value) ((value) * ((mask) & -(mask)))
