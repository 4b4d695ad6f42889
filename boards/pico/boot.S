// boot2, the first 256 bytes of flash. The boot ROM copies them to RAM, checks their CRC and runs
// them there. Their job is to make the rest of flash readable as memory, then start the program.
#include "registers.h"

// CRC-32/MPEG-2 of the first 252 bytes. With a wrong one the Pico keeps coming back as a USB
// drive. After any change to this file, `bytelab run` says what the value has to be.
#define BOOT2_CRC 0xAEF5D9DE
#define BOOT2_CODE_BYTES 252

#define VECTOR_TABLE 0x10000100
#define FLASH_READ_COMMAND 0x03 // the slowest way to read, but every flash chip has it
#define FLASH_ADDRESS_BITS 24
#define FLASH_CLOCK_DIVIDER 4
#define FRAME_BITS 32

#define READ_WORDS \
    (FIELD(SSI_CTRLR0_DFS_32, FRAME_BITS - 1) | FIELD(SSI_CTRLR0_TMOD, TMOD_EEPROM_READ))
#define COMMAND_THEN_ADDRESS \
    (FIELD(SSI_SPI_CTRLR0_XIP_CMD, FLASH_READ_COMMAND) | \
     FIELD(SSI_SPI_CTRLR0_INST_L, INST_L_8_BITS) | \
     FIELD(SSI_SPI_CTRLR0_ADDR_L, FLASH_ADDRESS_BITS / 4))

    .syntax unified
    .thumb
    .section .boot, "ax"
    .balign 4
    .global boot2
    .type boot2, %function
boot2:
    // The flash controller takes settings only while it is off.
    ldr r3, =SSI_CTRLR0
    movs r0, #0
    str r0, [r3, #SSI_SSIENR - SSI_CTRLR0]
    str r0, [r3, #SSI_CTRLR1 - SSI_CTRLR0]
    movs r0, #FLASH_CLOCK_DIVIDER
    str r0, [r3, #SSI_BAUDR - SSI_CTRLR0]
    ldr r0, =READ_WORDS
    str r0, [r3]
    ldr r0, =COMMAND_THEN_ADDRESS
    ldr r1, =SSI_SPI_CTRLR0
    str r0, [r1]
    movs r0, #SSI_SSIENR_SSI_EN
    str r0, [r3, #SSI_SSIENR - SSI_CTRLR0]

    // Do what the core does at reset, but with our vector table in place of the ROM's.
    ldr r0, =VECTOR_TABLE
    ldr r1, =PPB_VTOR
    str r0, [r1]
    ldm r0, {r0, r1} // its first two words: the top of the stack, and reset_handler
    msr msp, r0
    bx r1

    // The constants that `ldr =` loads. Assemblers pad differently unless told what to pad with.
    .balign 4, 0
    .ltorg
    .org BOOT2_CODE_BYTES, 0
    .word BOOT2_CRC
    .size boot2, . - boot2
