# yaml-language-server: $schema=../../exercise.schema.json
title: Blink a fault code
order: 1
minutes: 20
editable: [Blink.swift]

builds:
  yours:
    sources: [Blink.swift]

checks:
  announces:
    claim: it writes the code to the serial port, once
    that:
      - says: { input: "23\n", output: "fault 23\n", after_ms: 9000 }
      - says: { input: "68\n", output: "fault 68\n", after_ms: 1000 }
      - says: { input: "99\n", output: "fault 99\n", after_ms: 1000 }
    hints:
      - Board.swift lists what Serial can do. Nothing there adds a newline for you.
      - Write the line in three pieces, before the endless loop. A number needs `Serial.write(decimal:)`.
  flashes:
    claim: the LED flashes each code, over and over
    needs: [announces]
    that:
      # The README's examples come first, and 1 runs long enough to stand for "for ever".
      - blinks: { input: "23\n", rounds: 3, within_percent: 5, pattern_ms: [600, 250, 600, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "7\n", rounds: 2, within_percent: 5, pattern_ms: [150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "40\n", rounds: 2, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 1500] }
      - blinks: { input: "1\n", rounds: 60, within_percent: 5, pattern_ms: [150, 1500] }
      # Then every other code, so that no list of special cases is shorter than the rule.
      - blinks: { input: "2\n", rounds: 1, within_percent: 5, pattern_ms: [150, 250, 150, 1500] }
      - blinks: { input: "3\n", rounds: 1, within_percent: 5, pattern_ms: [150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "4\n", rounds: 1, within_percent: 5, pattern_ms: [150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "5\n", rounds: 1, within_percent: 5, pattern_ms: [150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "6\n", rounds: 1, within_percent: 5, pattern_ms: [150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "8\n", rounds: 1, within_percent: 5, pattern_ms: [150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "9\n", rounds: 1, within_percent: 5, pattern_ms: [150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "10\n", rounds: 1, within_percent: 5, pattern_ms: [600, 1500] }
      - blinks: { input: "11\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 150, 1500] }
      - blinks: { input: "12\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 150, 250, 150, 1500] }
      - blinks: { input: "13\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "14\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "15\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "16\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "17\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "18\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "19\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "20\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 1500] }
      - blinks: { input: "21\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 150, 1500] }
      - blinks: { input: "22\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 150, 250, 150, 1500] }
      - blinks: { input: "24\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "25\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "26\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "27\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "28\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "29\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "30\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 1500] }
      - blinks: { input: "31\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 150, 1500] }
      - blinks: { input: "32\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 150, 250, 150, 1500] }
      - blinks: { input: "33\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "34\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "35\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "36\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "37\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "38\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "39\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "41\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 150, 1500] }
      - blinks: { input: "42\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 1500] }
      - blinks: { input: "43\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "44\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "45\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "46\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "47\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "48\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "49\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "50\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 1500] }
      - blinks: { input: "51\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 1500] }
      - blinks: { input: "52\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 1500] }
      - blinks: { input: "53\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "54\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "55\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "56\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "57\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "58\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "59\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "60\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 1500] }
      - blinks: { input: "61\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 1500] }
      - blinks: { input: "62\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 1500] }
      - blinks: { input: "63\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "64\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "65\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "66\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "67\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "68\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "69\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "70\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 1500] }
      - blinks: { input: "71\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 1500] }
      - blinks: { input: "72\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 1500] }
      - blinks: { input: "73\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "74\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "75\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "76\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "77\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "78\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "79\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "80\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 1500] }
      - blinks: { input: "81\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 1500] }
      - blinks: { input: "82\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 1500] }
      - blinks: { input: "83\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "84\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "85\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "86\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "87\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "88\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "89\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "90\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 1500] }
      - blinks: { input: "91\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 1500] }
      - blinks: { input: "92\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 1500] }
      - blinks: { input: "93\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "94\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "95\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "96\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "97\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "98\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      - blinks: { input: "99\n", rounds: 1, within_percent: 5, pattern_ms: [600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 600, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 250, 150, 1500] }
      # These codes come last, so that a loop that traps on a zero digit is blamed on the flashes.
      - says: { input: "7\n", output: "fault 7\n", after_ms: 1000 }
      - says: { input: "40\n", output: "fault 40\n", after_ms: 1000 }
    hints:
      - Write out the on and off times for 23, 7 and 40 on paper, then follow your code for each.
      - The pause is the whole dark time after the last flash, so no gap comes on top of it. And `1...n` traps when n is 0, while `0..<n` is just empty.
      - There are `code / 10 + code % 10` flashes. Loop over them, make the first `code / 10` long, and after the last one wait for the pause instead of the gap.
  no-allocator:
    claim: it contains no allocator
    needs: [flashes]
    that:
      - absent: { names: [posix_memalign, "*swift_allocObject*", "*swift_slowAlloc*"] }
    advice: An array that is built at run time, a String and a class instance all live on the heap.
    hints:
      - Read the chain of references from the top. The last name that is yours is where the heap is asked for.
      - Nothing has to be stored. Work out each flash when it is due, and write text in pieces with no `\(...)`.
  small:
    claim: it fits in 3 KiB of flash
    needs: [flashes]
    that:
      - measure: { of: flash, at_most: 3072 }
    hints:
      - If the largest functions are not yours, ask which of your lines needs them.
      - String and floating point are the usual causes. Integers, literals and `Serial.write` are enough.

goals:
  - { title: Flash the code, points: 2, checks: [flashes] }
  - { title: Keep it small and off the heap, points: 1, checks: [no-allocator, small] }

failures:
  starter: { check: announces, says: fault 23 }
  wrong/always-23: { check: flashes, says: It should be 150 ms }
  wrong/closed-range: { check: flashes, says: trap }
  wrong/list-of-flashes: { check: no-allocator, says: still defines }
  wrong/ten-rounds: { check: flashes, says: to the end of the run }
