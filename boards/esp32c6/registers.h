// The ESP32-C6's registers that this board support uses, named as in its reference manual.
// Under each address come the masks of its fields, and under a field the values that it takes.
#pragma once

#include "bits.h"

// UART0: reaches the socket marked UART, through a bridge chip
#define UART0_FIFO                      0x60000000
#define   UART_FIFO_BYTE                BITS(7, 0)
#define UART0_STATUS                    0x6000001C
#define   UART_STATUS_TXFIFO_CNT        BITS(23, 16) // bytes waiting to be sent
#define     UART_FIFO_BYTES             128
#define   UART_STATUS_RXFIFO_CNT        BITS(7, 0) // bytes waiting to be read
#define UART0_FSM_STATUS                0x60000070
#define   UART_FSM_STATUS_ST_UTX_OUT    BITS(7, 4) // 0 when the transmitter is idle

// RMT: plays a list of pulses on a pin
#define RMT_CH0CONF0                    0x60006010
#define   RMT_CONF_UPDATE               BIT(24) // applies the other fields
#define   RMT_MEM_SIZE                  BITS(18, 16) // in blocks of 48 words
#define   RMT_DIV_CNT                   BITS(15, 8)
#define   RMT_IDLE_OUT_EN               BIT(6) // holds the pin low between lists
#define   RMT_APB_MEM_RST               BIT(2)
#define   RMT_MEM_RD_RST                BIT(1)
#define   RMT_TX_START                  BIT(0)
#define RMT_INT_RAW                     0x60006038
#define RMT_INT_CLR                     0x60006044
#define   RMT_INT_CH0_TX_END            BIT(0)
#define RMT_SYS_CONF                    0x60006068
#define   RMT_SYS_CONF_APB_FIFO_MASK    BIT(0) // lets the core write the list directly
#define RMT_CH0_MEMORY                  0x60006400 // the list: two pulses in each word
#define   RMT_SECOND_DURATION           BITS(30, 16)
#define   RMT_FIRST_LEVEL               BIT(15)
#define   RMT_FIRST_DURATION            BITS(14, 0)

// TIMG0 and TIMG1: timer groups, each with a watchdog
#define TIMG0_WDTCONFIG0                0x60008048
#define TIMG1_WDTCONFIG0                0x60009048
#define   TIMG_WDT_CONF_UPDATE_EN       BIT(22) // applies the other fields
#define TIMG0_WDTWPROTECT               0x60008064
#define TIMG1_WDTWPROTECT               0x60009064
#define     WDT_UNLOCK_KEY              0x50D83AA1 // for every WPROTECT register

// SYSTIMER: a 52-bit counter, read through a snapshot
#define SYSTIMER_UNIT0_OP               0x6000A004
#define   SYSTIMER_UNIT0_UPDATE         BIT(30) // takes a snapshot
#define   SYSTIMER_UNIT0_VALUE_VALID    BIT(29)
#define SYSTIMER_UNIT0_VALUE_HI         0x6000A040
#define SYSTIMER_UNIT0_VALUE_LO         0x6000A044

// USB-Serial-JTAG: the socket marked USB
#define USB_EP1                         0x6000F000
#define   USB_EP1_BYTE                  BITS(7, 0)
#define USB_EP1_CONF                    0x6000F004
#define   USB_OUT_EP_DATA_AVAIL         BIT(2) // a byte has come from the host
#define   USB_IN_EP_DATA_FREE           BIT(1) // there is room for a byte to the host
#define   USB_WR_DONE                   BIT(0) // offers what was written to the host

// IO_MUX and GPIO: which block drives each pin
#define IO_MUX_GPIO8                    0x60090024
#define   IO_MUX_MCU_SEL                BITS(14, 12)
#define     MCU_SEL_GPIO                1
#define GPIO_ENABLE_W1TS                0x60091024 // bit n makes GPIO n an output
#define GPIO_FUNC8_OUT_SEL_CFG          0x60091574
#define   GPIO_OEN_SEL                  BIT(9) // obey GPIO_ENABLE
#define   GPIO_OUT_SEL                  BITS(7, 0)
#define     OUT_SEL_RMT_CH0             71

// PCR: each block's clock and reset
#define PCR_RMT_CONF                    0x6009602C
#define   PCR_RMT_RST_EN                BIT(1)
#define   PCR_RMT_CLK_EN                BIT(0)
#define PCR_RMT_SCLK_CONF               0x60096030
#define   PCR_RMT_SCLK_EN               BIT(22)
#define   PCR_RMT_SCLK_SEL              BITS(21, 20)
#define     SCLK_SEL_XTAL               3

// LP_WDT: the RTC watchdog and the super watchdog (SWD)
#define LP_WDT_CONFIG0                  0x600B1C00
#define LP_WDT_WPROTECT                 0x600B1C18
#define LP_WDT_SWD_CONFIG               0x600B1C1C
#define   LP_WDT_SWD_AUTO_FEED_EN       BIT(18)
#define LP_WDT_SWD_WPROTECT             0x600B1C20

// The core's control and status registers, which have names instead of addresses
#define   MSTATUS_MIE                   BIT(3) // interrupts are on
#define   MTVEC_VECTORED                BIT(0)
