#include "station.h"

enum { POINTS = 16, HISTORY_SECONDS = 512 };

// The speed for each count of pulses. Cups are not linear, so this comes from calibration.
// `const` moves it from .data to .rodata. It took this much flash before too.
const uint16_t speed_table[256] = {
       0,   45,   67,   85,  106,  125,  140,  159,  184,  199,  218,  243,  258,  280,  296,  316,
     331,  354,  375,  391,  412,  430,  444,  468,  486,  502,  519,  544,  560,  580,  600,  617,
     638,  652,  674,  690,  712,  730,  742,  761,  780,  805,  819,  839,  854,  874,  892,  910,
     930,  948,  969,  985, 1005, 1023, 1042, 1058, 1072, 1095, 1114, 1132, 1147, 1166, 1180, 1203,
    1219, 1234, 1250, 1275, 1293, 1304, 1328, 1342, 1358, 1377, 1398, 1417, 1428, 1450, 1463, 1486,
    1500, 1522, 1540, 1554, 1576, 1588, 1603, 1625, 1637, 1656, 1675, 1694, 1708, 1724, 1748, 1761,
    1783, 1800, 1813, 1831, 1848, 1866, 1883, 1900, 1917, 1937, 1950, 1967, 1986, 1999, 2016, 2039,
    2052, 2069, 2081, 2101, 2119, 2132, 2153, 2170, 2182, 2203, 2219, 2237, 2251, 2270, 2287, 2298,
    2315, 2336, 2355, 2366, 2384, 2401, 2415, 2432, 2448, 2465, 2483, 2497, 2513, 2533, 2543, 2564,
    2581, 2594, 2609, 2630, 2641, 2657, 2675, 2693, 2704, 2722, 2738, 2758, 2771, 2790, 2800, 2817,
    2836, 2853, 2866, 2879, 2894, 2913, 2926, 2947, 2963, 2973, 2989, 3009, 3023, 3040, 3052, 3066,
    3082, 3102, 3113, 3129, 3145, 3160, 3176, 3195, 3204, 3218, 3241, 3255, 3272, 3282, 3302, 3316,
    3326, 3345, 3361, 3375, 3388, 3402, 3417, 3431, 3445, 3464, 3476, 3495, 3504, 3525, 3539, 3555,
    3570, 3584, 3597, 3607, 3627, 3637, 3653, 3670, 3684, 3697, 3716, 3728, 3740, 3754, 3773, 3785,
    3802, 3812, 3826, 3843, 3859, 3868, 3887, 3903, 3916, 3930, 3938, 3957, 3973, 3981, 3996, 4011,
    4027, 4040, 4054, 4071, 4078, 4093, 4107, 4121, 4134, 4155, 4168, 4176, 4193, 4205, 4219, 4233,
};

const char *compass_points[POINTS] = {
    "N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE",
    "S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW",
};

uint32_t seconds_from[POINTS];

// All zero at the start, so it is in .bss and takes no flash.
struct {
    uint32_t seconds;
    uint8_t pulses[HISTORY_SECONDS]; // the newest replaces the oldest
} history;

// Kept apart: as a member, this one first value would put the whole of `history` in .data.
uint16_t lowest = UINT16_MAX;

void record_second(uint8_t pulses, uint8_t vane) {
    uint16_t speed = speed_table[pulses];
    history.pulses[history.seconds++ % HISTORY_SECONDS] = pulses;
    if (speed < lowest) {
        lowest = speed;
    }
    seconds_from[vane]++;
}

uint32_t mean_speed(void) {
    uint32_t count = history.seconds < HISTORY_SECONDS ? history.seconds : HISTORY_SECONDS;
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        total += speed_table[history.pulses[i]];
    }
    return total / count;
}

uint32_t lowest_speed(void) {
    return lowest;
}

const char *prevailing_wind(void) {
    uint32_t best = 0;
    for (uint32_t point = 1; point < POINTS; point++) {
        if (seconds_from[point] > seconds_from[best]) {
            best = point;
        }
    }
    return compass_points[best];
}
