#include "volume.h"

// Drops the fraction. A level that no sample can hold becomes the nearest one that fits.
static uint32_t clip(float level) {
#ifdef __arm__
    uint32_t sample;
    __asm__("usat %0, #10, %1" : "=r"(sample) : "r"((int32_t)level));
    return sample;
#else
    __asm__("fmax.s %0, %0, %1" : "+f"(level) : "f"(0.0f));
    __asm__("fmin.s %0, %0, %1" : "+f"(level) : "f"((float)HIGHEST_SAMPLE));
    return (uint32_t)level;
#endif
}

uint32_t amplify(uint32_t sample, uint32_t volume) {
    float gain = (float)volume * 0.25f;
    float swing = (float)sample - SILENCE;
    return clip(SILENCE + swing * gain);
}
