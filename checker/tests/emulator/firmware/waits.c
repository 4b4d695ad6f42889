// Ways of waiting, of seeming to wait, and of never ending.
#include "cases.h"

static volatile uint32_t counter;

APART static uint32_t millis(void) {
    return timer_micros() / hide(1000);
}

APART uint32_t checksum(uint32_t bytes) {
    static uint8_t buffer[256];
    uint32_t sum = ~0u;
    for (uint32_t i = 0; i < bytes; i++) {
        sum ^= buffer[i % 256] += (uint8_t)i;
        for (int bit = 0; bit < 8; bit++) {
            sum = (sum >> 1) ^ (0xEDB88320 & -(sum & 1));
        }
    }
    return ~sum;
}

static void sleep_in_one_go(void) {
    timer_sleep_ms(500);
}

static void sleep_in_small_steps(void) {
    for (int i = 0; i < 500; i++) {
        timer_sleep_ms(1);
    }
}

static void sleep_with_division(void) {
    for (uint32_t start = millis(); millis() - start < 500;) {}
}

static void sleep_for_one_value(void) {
    while (millis() % 500 == 0) {}
    while (millis() % 500 != 0) {}
}

static void sleep_by_counting_ticks(void) {
    for (uint32_t last = timer_micros(), ticks = 0; ticks < 250;) {
        uint32_t now = timer_micros();
        if (now - last >= 2000) {
            last = hide(now);
            ticks++;
        }
    }
}

static void sleep_while_listening(void) {
    for (uint32_t start = timer_micros(); timer_micros() - start < 500000;) {
        if (serial_has_byte()) {
            serial_write_byte(serial_read_byte());
        }
    }
}

APART static void blink(void (*sleep)(void), uint32_t changes) {
    for (uint32_t i = 0; i < changes; i++) {
        led_set(i % 2 == 0);
        sleep();
    }
}

APART void run_away(void) {
    for (;;) {
        counter++;
    }
}

int main(void) {
    read_case();
    CASE("blink") blink(sleep_in_one_go, 6);
    CASE("blink-for-ever") blink(sleep_in_one_go, ~0u);
    CASE("blink-in-steps") blink(sleep_in_small_steps, 3);
    CASE("blink-dividing") blink(sleep_with_division, 3);
    CASE("blink-on-value") blink(sleep_for_one_value, 4);
    CASE("blink-counting") blink(sleep_by_counting_ticks, 3);
    CASE("blink-listening") blink(sleep_while_listening, 3);
    CASE("spin") for (;;) {}
    CASE("spin-in-circles") for (;;) checksum(hide(0)), counter = 0;
    CASE("spin-in-wide-circles") for (;;) for (counter = 0; counter < 3000; counter++) {}
    CASE("count") for (counter = 0; counter < 300000;) counter++;
    CASE("run-away") run_away();
    CASE("echo") for (;;) serial_write_byte(serial_read_byte());
    CASE("flood") for (;;) serial_write_byte('x');
    CASE("checksum") say(checksum(serial_read_decimal()));
    CASE("print") for (uint32_t left = serial_read_decimal(); left > 0; left--) serial_write_byte('x');
    CASE("turns") {
        uint32_t turns = 0;
        for (uint32_t start = timer_micros(); timer_micros() - start < 20000; turns++) {}
        say(turns);
    }
    CASE("measure") {
        timer_sleep_ms(20);
        uint32_t least = ~0u, most = 0;
        for (int i = 0; i < 300; i++) {
            uint32_t start = timer_micros();
            checksum(hide(40));
            uint32_t took = timer_micros() - start;
            least = took < least ? took : least;
            most = took > most ? took : most;
        }
        say(least);
        say(most);
    }
    serial_write_text("done");
}
