#include "battery.h"
#include "board.h"

// The serial port stands in for a voltmeter.
uint32_t read_millivolts(void) {
    return serial_read_decimal();
}
