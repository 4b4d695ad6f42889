#include "volume.h"

// Counting in quarters is exact, and needs none of libgcc's floating point.
uint32_t amplify(uint32_t sample, uint32_t volume) {
    int32_t quarters = 4 * SILENCE + ((int32_t)sample - SILENCE) * (int32_t)volume;
    if (quarters < 0) {
        return 0;
    }
    return quarters / 4 > HIGHEST_SAMPLE ? HIGHEST_SAMPLE : (uint32_t)quarters / 4;
}
