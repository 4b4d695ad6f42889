#include "scale.h"

enum { COUNT_WHEN_EMPTY = 20, LARGEST_COUNT = 9000 };

static const float grams_per_count = 0.5f;
static const float grams_per_ounce = 28.35f;

static struct scale_reading latest;

void scale_convert(uint32_t count, struct scale_reading *reading) {
    latest.unit = reading->unit;
    latest.sequence++;
    latest.weight = 0;
    if (count <= COUNT_WHEN_EMPTY) {
        latest.status = SCALE_EMPTY;
    } else if (count > LARGEST_COUNT) {
        latest.status = SCALE_OVERLOAD;
    } else {
        float grams = (float)(count - COUNT_WHEN_EMPTY) * grams_per_count;
        latest.status = SCALE_STEADY;
        latest.weight = (int32_t)(latest.unit == SCALE_OUNCES ? grams / grams_per_ounce : grams);
    }
    *reading = latest;
}
