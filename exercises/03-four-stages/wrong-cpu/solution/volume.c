#include "volume.h"

// Drops the fraction. A level that no sample can hold becomes the nearest one that fits.
// Flags steer only the instructions that the compiler picks. Those written by hand had to go.
static uint32_t clip(float level) {
    if (level < 0) {
        return 0;
    }
    return level > HIGHEST_SAMPLE ? HIGHEST_SAMPLE : (uint32_t)level;
}

// With no floating-point unit, each operation here becomes a call into libgcc.
uint32_t amplify(uint32_t sample, uint32_t volume) {
    float gain = (float)volume * 0.25f;
    float swing = (float)sample - SILENCE;
    return clip(SILENCE + swing * gain);
}
