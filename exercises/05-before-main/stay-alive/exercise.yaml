# yaml-language-server: $schema=../../exercise.schema.json
title: Stay alive
order: 3
minutes: 35
boards: [pico, esp32c6]
editable: [pico.ld, watchdog.c]

builds:
  yours:
    sources: [main.c]
    per_board:
      pico:
        script: pico.ld
        without: [memory.ld, sections.ld]
      esp32c6:
        sources: [main.c, watchdog.c]

cases:
  orders:
    fixed: ["3\n"]
    patterns: ['([1-6]\n){3}']
    count: 2

checks:
  own:
    claim: the Pico's script is your own
    per_board:
      pico:
        - not_copied_from: sections.ld
    advice: Get the starter's pico.ld back, and mend that. Little has to change.
  boots:
    claim: the Pico boots, and gives every dose
    per_board:
      pico:
        - links
        - fits_chip
        - &waters { prints: { cases: orders, calls: [timer_sleep_ms] } }
    advice: boot2 itself is sound, and so is the vector table. What matters is where the script puts them.
    hints:
      - Run `bytelab build stay-alive`, then `llvm-nm -n build/pico/yours/firmware.elf`. What is at the start of flash, and what does the ROM expect there?
      - The ROM fixes the place of boot2, and boot2 fixes the place of the vector table. boot.S, in the same folder, has both.
      - Give .boot an output section of its own, before .vectors, and take it out of .text.
  survives:
    claim: the ESP32-C6 gives every dose, and is never reset
    per_board:
      esp32c6: [links, *waters]
    advice: Each of the three watchdogs has to be stopped, or fed in time. watchdog_registers.h says how.
    hints:
      - The fault names the watchdog that bit. Deal with that one, run again, and see which is next.
      - A write to a locked watchdog does nothing and reports nothing. And the bit that the starter clears was never set.
      - For TIMG0, write the key, clear the flash-boot bit, then set the update bit. Each of the other two has a lock of its own.
  recovers:
    claim: the ESP32-C6 is reset when the program hangs
    needs: [survives]
    per_board:
      esp32c6:
        - faults: { kind: watchdog, input: "2\n0\n" }
    advice: >-
      The order 0 hangs with the valve open. A watchdog that has been stopped cannot end that. Nor can one that has
      its EN bit, but neither its flash-boot bit nor STG0_RESET.
    hints:
      - What is the longest time between two calls of watchdog_feed? Which watchdog can wait that long?
      - Leave the RTC watchdog running, and feed it in watchdog_feed. Feeding needs the key too.

# Any of the course's scripts boots the Pico, and the board's watchdog.c survives, so neither
# earns anything alone.
goals:
  - { title: Get both boards running, points: 3, checks: [own, boots, survives] }
  - { title: Recover from a hang, points: 2, checks: [recovers] }

failures:
  starter: { check: boots, says: boot2 }
  wrong/room-but-no-boot2: { check: boots, says: boot2 }
  wrong/table-after-the-code: { check: boots, says: vector table }
  wrong/forgot-the-super-watchdog: { check: survives, says: super watchdog }
  wrong/fed-while-locked: { check: survives, says: RTC watchdog }
  wrong/stopped-them-all: { check: recovers, says: valve open }
  wrong/enabled-with-no-action: { check: recovers, says: STG0_RESET }
  wrong/the-boards-script: { check: own, says: is the board's sections.ld }
