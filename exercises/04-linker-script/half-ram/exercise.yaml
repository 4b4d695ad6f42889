# yaml-language-server: $schema=../../exercise.schema.json
title: Halve the RAM
order: 7
minutes: 40
boards: [pico, esp32c6]
editable: [pico.ld, esp32c6.ld, Display.swift, answers.yaml]

builds:
  yours:
    sources: [Main.swift, Colour.swift, Display.swift]
    script: "{board}.ld"
  halved:
    like: yours
    from_starter: [Display.swift]

# A frame is slow to emulate, so each one here has a job.
cases:
  frames:
    fixed:
      # The screen starts black, and sending a frame leaves it as it was.
      - "f 10 20 3 2 4 s f 11 0 2 240 12 s"
      # As many fills as are allowed, with every colour and every corner. A clear undoes them all.
      - >-
        f 0 0 320 240 15 f 0 0 1 1 0 f 319 0 1 1 1 f 0 239 1 1 2 f 319 239 1 1 3 f 1 1 1 1 4
        f 5 5 300 9 5 f 9 3 2 230 6 f 255 100 3 3 7 f 256 101 3 3 8 f 101 127 5 2 9 f 100 128 4 2 10
        f 301 201 8 7 11 f 33 204 270 2 12 f 160 120 1 1 13 f 161 120 1 1 14 s c f 0 7 8 1 6 s
    patterns:
      - '(f ([1-9]?[0-9]|1[0-9]{2}|2[01][0-9]) ([1-9]?[0-9]|1[0-3][0-9]) [1-9][0-9]? [1-9][0-9]? (1[0-5]|[0-9]) ){16}s'
    count: 2
    # Searching the fills for each pixel is honest, and takes more than the usual limit on the Pico.
    max_instructions: 250000000

questions:
  section:
    how: Run `bytelab build half-ram --build halved`, and read what ld.lld said.
    expect:
      choice:
        right: [.bss]
        wrong:
          .text: Code stays in flash, and flash is as large as it was.
          .rodata: Constants stay in flash, and flash is as large as it was.
          .data: That is for variables with a first value. What is the frame buffer's?
  short_by:
    how: Run `bytelab build half-ram --build halved`. The boards differ, so read the error of each.
    expect:
      number: { of: { overflow: RAM }, within: 128 }
  why:
    how: Think about what the linker can know before the program has ever run.
    expect:
      choice:
        right: [c]
        wrong:
          a: The linker never runs the program, and this script reserves nothing for the stack.
          b: A variable that starts as zero has no bytes in the image, and FLASH did not change.
          d: The linker knows nothing of the chip. All that it has is the script.

premises:
  - claim: the compiler keeps the starter's whole frame buffer in static RAM, and stores none of it
    build: halved
    that:
      - measure: { of: ram, at_least: 153600, secret: true }
      - measure: { of: flash, at_most: 76800 }

checks:
  halved:
    claim: your scripts give the program half the RAM
    build: halved
    per_board:
      pico:
        - measure: { of: { region_length: RAM }, equals: 135168 }
        - fails: { overflow: RAM }
      esp32c6:
        - measure: { of: { region_length: RAM }, equals: 131072 }
        - fails: { overflow: RAM }
    advice: >-
      With your script, the starter's Display.swift must overflow a RAM of half the length. Change
      that length, and leave the variables in that region.
    hints:
      - Open pico.ld. One line of its MEMORY block says how much RAM there is.
      - Halve LENGTH in both scripts. They do not start from the same figure. ORIGIN stays as it is.
  explained:
    claim: your answers explain the linker's error
    build: halved
    needs: [halved]
    that:
      - answers: [section, short_by, why]
    hints:
      - The build called `halved` always has the starter's Display.swift, so the error is there to read even after you mend yours.
      - "`bytelab build half-ram --build halved` prints the error for each board. It names a section, a region and a number of bytes."
  links:
    claim: your program links in half the RAM
    needs: [halved]
    that: [links]
    hints:
      - Nearly all of the RAM is one variable. How many bits does it spend on a pixel?
      - Look at Colour.swift. How many different values can a pixel really have?
      - Store each pixel's Colour, or its raw value, and work out rgb565 only in `scan`.
  draws:
    claim: it draws every frame without touching the upper half
    needs: [links]
    that: [fits_chip]
    per_board:
      pico:
        - prints: { cases: frames, ram_limit: 135168 }
      esp32c6:
        - prints: { cases: frames, ram_limit: 131072 }
    advice: >-
      The panel must get the same 320 by 240 pixels as before. The heap and the stack are in the same
      RAM, so moving the buffer there only hides it from the linker. A run has 250 million instructions.
    hints:
      - Try it yourself with `echo 'f 10 20 3 2 4 s' | bytelab run half-ram --board pico`.
      - Keep every pixel and every colour. Only the way that a pixel is stored has to change.

goals:
  - { title: Halve the RAM and explain the error, points: 2, checks: [explained] }
  - { title: Make the program fit, points: 2, checks: [draws] }

failures:
  starter: { check: halved, says: length of the region RAM }
  wrong/restored-length: { check: halved, says: length of the region RAM }
  wrong/one-byte-region: { check: halved, says: length of the region RAM }
  wrong/syntax-error: { check: halved, says: "pico.ld:" }
  wrong/shrunk-flash: { check: halved, says: length of the region RAM }
  wrong/bss-in-flash: { check: halved, says: should overflow the region RAM }
  wrong/invented-region: { check: halved, says: should overflow the region RAM }
  wrong/pasted-error: { check: explained, says: "`short_by` is not" }
  wrong/still-too-large: { check: links, says: frameBuffer }
  wrong/buffer-on-heap: { check: draws, says: trap }
  wrong/buffer-on-stack: { check: draws, says: stack }
  wrong/fewer-rows: { check: draws, says: differs }
  wrong/stale-stack-top: { check: draws, says: RAM }
  wrong/sending-clears: { check: draws, says: differs }
  wrong/only-the-answers: { check: halved, says: length of the region RAM }
  wrong/waits-to-be-told: { check: links, says: the figures are left out }
