// The green LED on GPIO25. On a Pico W that pin belongs to the radio, and nothing lights.
#include "board.h"
#include "registers.h"

enum { LED_PIN = 25 };

// Setting the pin up on every call takes two stores, and a program with no LED pays nothing.
void led_set(bool on) {
    REG(on ? SIO_GPIO_OUT_SET : SIO_GPIO_OUT_CLR) = BIT(LED_PIN);
    REG(SIO_GPIO_OE_SET) = BIT(LED_PIN);
    REG(GPIO25_CTRL) = FIELD(GPIO_CTRL_FUNCSEL, FUNCSEL_SIO);
}
