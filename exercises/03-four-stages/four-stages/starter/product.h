// The settings of one printer in a family that shares its source code.
#pragma once

#define MODEL 340
#define LABELS_PER_PARCEL (1 + MODEL / 500)
#define LOG_LEVEL (MODEL % 10)

#if MODEL < 200
#define SCHEME sum
#elif MODEL % 100 >= 50
#define SCHEME ean
#else
#define SCHEME luhn
#endif
