#include "volume.h"

uint32_t amplify(uint32_t sample, uint32_t volume) {
    float gain = (float)volume * 0.25f;
    float swing = (float)sample - SILENCE;
    return (uint32_t)(SILENCE + swing * gain);
}
