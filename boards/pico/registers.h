// The RP2040's registers that this board support uses, named as in its datasheet.
// Under each address come the masks of its fields, and under a field the values that it takes.
#pragma once

#include "bits.h"

// Writing to a register's address plus this clears the bits written and leaves the others.
#define CLEAR_ALIAS                     0x3000

// SSI: talks to the flash chip
#define SSI_CTRLR0                      0x18000000
#define   SSI_CTRLR0_DFS_32             BITS(20, 16) // bits in a frame, less one
#define   SSI_CTRLR0_TMOD               BITS(9, 8)
#define     TMOD_EEPROM_READ            3
#define SSI_CTRLR1                      0x18000004 // frames in a read, less one
#define SSI_SSIENR                      0x18000008
#define   SSI_SSIENR_SSI_EN             BIT(0)
#define SSI_BAUDR                       0x18000014 // clock divider
#define SSI_SPI_CTRLR0                  0x180000F4
#define   SSI_SPI_CTRLR0_XIP_CMD        BITS(31, 24) // the command that reads flash
#define   SSI_SPI_CTRLR0_INST_L         BITS(9, 8)
#define     INST_L_8_BITS               2
#define   SSI_SPI_CTRLR0_ADDR_L         BITS(5, 2) // bits in an address, divided by 4

// CLOCKS: clk_ref feeds the timer, clk_sys the core, clk_peri the UART
#define CLK_REF_CTRL                    0x40008030
#define   CLK_REF_CTRL_SRC              BITS(1, 0)
#define     CLK_REF_SRC_XOSC            2
#define CLK_REF_DIV                     0x40008034
#define   CLK_REF_DIV_INT               BITS(9, 8)
#define CLK_REF_SELECTED                0x40008038 // bit n: source n is in use
#define CLK_SYS_CTRL                    0x4000803C
#define   CLK_SYS_CTRL_SRC              BIT(0)
#define     CLK_SYS_SRC_CLK_REF         0
#define CLK_SYS_DIV                     0x40008040
#define   CLK_SYS_DIV_INT               BITS(31, 8)
#define CLK_SYS_SELECTED                0x40008044 // bit n: source n is in use
#define CLK_PERI_CTRL                   0x40008048
#define   CLK_PERI_CTRL_ENABLE          BIT(11)
#define CLK_SYS_RESUS_CTRL              0x40008078

// RESETS: a block does nothing while its bit is set. RESET_DONE has the same bits.
#define RESETS_RESET                    0x4000C000
#define   RESETS_UART0                  BIT(22)
#define   RESETS_TIMER                  BIT(21)
#define   RESETS_PADS_BANK0             BIT(8)
#define   RESETS_IO_BANK0               BIT(5)
#define RESETS_RESET_DONE               0x4000C008

// IO_BANK0: which block drives each pin
#define GPIO0_CTRL                      0x40014004
#define GPIO1_CTRL                      0x4001400C
#define GPIO25_CTRL                     0x400140CC
#define   GPIO_CTRL_FUNCSEL             BITS(4, 0)
#define     FUNCSEL_UART                2
#define     FUNCSEL_SIO                 5

// PADS_BANK0: each pin's electrical settings. It starts with a pull-down.
#define PADS_GPIO1                      0x4001C008
#define   PADS_IE                       BIT(6) // the pin can be read
#define   PADS_PUE                      BIT(3) // pull-up
#define   PADS_SCHMITT                  BIT(1) // hysteresis, against noise

// XOSC: the crystal oscillator
#define XOSC_CTRL                       0x40024000
#define   XOSC_CTRL_ENABLE              BITS(23, 12)
#define     XOSC_ENABLE_KEY             0xFAB
#define   XOSC_CTRL_FREQ_RANGE          BITS(11, 0)
#define     FREQ_RANGE_1_15MHZ          0xAA0
#define XOSC_STATUS                     0x40024004
#define   XOSC_STATUS_STABLE            BIT(31)
#define XOSC_STARTUP                    0x4002400C
#define   XOSC_STARTUP_DELAY            BITS(13, 0) // in units of 256 cycles

// UART0
#define UART0_DR                        0x40034000
#define   UART_DR_DATA                  BITS(7, 0) // the bits above it flag errors in receiving
#define UART0_FR                        0x40034018
#define   UART_FR_TXFF                  BIT(5) // transmit queue full
#define   UART_FR_RXFE                  BIT(4) // receive queue empty
#define   UART_FR_BUSY                  BIT(3)
#define UART0_IBRD                      0x40034024 // baud divisor: whole part
#define UART0_FBRD                      0x40034028 // baud divisor: 64ths
#define UART0_LCR_H                     0x4003402C
#define   UART_LCR_H_WLEN               BITS(6, 5) // data bits, less five
#define   UART_LCR_H_FEN                BIT(4) // use the queues
#define UART0_CR                        0x40034030
#define   UART_CR_RXE                   BIT(9)
#define   UART_CR_TXE                   BIT(8)
#define   UART_CR_UARTEN                BIT(0)

// TIMER: counts the ticks that the WATCHDOG block makes
#define TIMER_TIMERAWL                  0x40054028 // the low half of the count
#define TIMER_DBGPAUSE                  0x4005402C
#define WATCHDOG_TICK                   0x4005802C
#define   WATCHDOG_TICK_ENABLE          BIT(9)
#define   WATCHDOG_TICK_CYCLES          BITS(8, 0)

// SIO: pins under the program's own control. Bit n is GPIO n.
#define SIO_GPIO_OUT_SET                0xD0000014
#define SIO_GPIO_OUT_CLR                0xD0000018
#define SIO_GPIO_OE_SET                 0xD0000024

// The core
#define PPB_VTOR                        0xE000ED08 // the address of the vector table
