// The LED on GPIO8 is addressable (WS2812): a steady level does nothing. It takes a colour as 24
// pulses, too short to time from code in flash, so the RMT peripheral plays them.
#include "board.h"
#include "registers.h"

enum {
    LED_PIN = 8,
    COLOUR_BITS = 24, // green, red, blue, highest bit first
    DIM_BLUE = 0x000020, // some boards swap green and red, but blue is always last
    BLACK = 0,

    CYCLES_PER_TICK = 4, // of the 40 MHz crystal, so a tick is 0.1 microseconds
    SHORT_TICKS = 3,
    LONG_TICKS = 9,
    END_OF_LIST = 0,
    LATCH_MICROS = 300, // this long without a pulse ends one colour
};

#define HIGH_THEN_LOW(high, low) \
    (RMT_FIRST_LEVEL | FIELD(RMT_FIRST_DURATION, high) | FIELD(RMT_SECOND_DURATION, low))
#define SEND_ZERO HIGH_THEN_LOW(SHORT_TICKS, LONG_TICKS)
#define SEND_ONE HIGH_THEN_LOW(LONG_TICKS, SHORT_TICKS)

// Writing the whole register also turns off the carrier wave, which is on after a reset.
#define CHANNEL (FIELD(RMT_DIV_CNT, CYCLES_PER_TICK) | FIELD(RMT_MEM_SIZE, 1) | RMT_IDLE_OUT_EN)
#define PIN_FROM_RMT (FIELD(GPIO_OUT_SEL, OUT_SEL_RMT_CH0) | GPIO_OEN_SEL)

static void connect_rmt_to_pin(void) {
    REG(PCR_RMT_CONF) = PCR_RMT_CLK_EN | PCR_RMT_RST_EN;
    REG(PCR_RMT_CONF) = PCR_RMT_CLK_EN;
    REG(PCR_RMT_SCLK_CONF) = PCR_RMT_SCLK_EN | FIELD(PCR_RMT_SCLK_SEL, SCLK_SEL_XTAL);
    REG(RMT_SYS_CONF) |= RMT_SYS_CONF_APB_FIFO_MASK;
    REG(RMT_CH0CONF0) = CHANNEL;
    REG(RMT_CH0CONF0) = CHANNEL | RMT_CONF_UPDATE;

    REG(IO_MUX_GPIO8) = (REG(IO_MUX_GPIO8) & ~IO_MUX_MCU_SEL) | FIELD(IO_MUX_MCU_SEL, MCU_SEL_GPIO);
    REG(GPIO_FUNC8_OUT_SEL_CFG) = PIN_FROM_RMT;
    REG(GPIO_ENABLE_W1TS) = BIT(LED_PIN);
}

static void wait_for_latch(void) {
    uint32_t start = timer_micros();
    while (timer_micros() - start < LATCH_MICROS) {}
}

static void send(uint32_t colour) {
    volatile uint32_t *pulse = &REG(RMT_CH0_MEMORY);
    for (uint32_t bit = BIT(COLOUR_BITS - 1); bit != 0; bit >>= 1) {
        *pulse++ = colour & bit ? SEND_ONE : SEND_ZERO;
    }
    *pulse = END_OF_LIST;

    REG(RMT_CH0CONF0) = CHANNEL | RMT_MEM_RD_RST | RMT_APB_MEM_RST; // back to the list's start
    REG(RMT_CH0CONF0) = CHANNEL;
    REG(RMT_CH0CONF0) = CHANNEL | RMT_CONF_UPDATE;
    REG(RMT_CH0CONF0) = CHANNEL | RMT_TX_START;
    while (!(REG(RMT_INT_RAW) & RMT_INT_CH0_TX_END)) {}
    REG(RMT_INT_CLR) = RMT_INT_CH0_TX_END;
}

// The first call does the setting up, so that a program with no LED pays nothing.
void led_set(bool on) {
    if (REG(GPIO_FUNC8_OUT_SEL_CFG) != PIN_FROM_RMT) {
        connect_rmt_to_pin();
    }
    wait_for_latch();
    send(on ? DIM_BLUE : BLACK);
}
