#include <stdint.h>

const uint16_t days_before_month[12] = {
    0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334,
};
const uint16_t gamma_curve[256] = {0, 1, 1, 2, 3, 5, 7, 10 /* and so on */};

uint32_t day_of_year(uint32_t month, uint32_t day) {
    return days_before_month[month - 1] + day;
}

uint32_t brightness(uint8_t level) {
    return gamma_curve[level];
}

int32_t fahrenheit(int32_t celsius) {
    return (int32_t)(celsius * 1.8 + 32);
}
