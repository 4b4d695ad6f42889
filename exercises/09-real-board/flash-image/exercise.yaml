# yaml-language-server: $schema=../../exercise.schema.json
title: Read and write flash images
order: 1
minutes: 50
editable: [hex.c, answers.yaml]

builds:
  yours:
    sources: [main.c, hex.c, settings.c]
    script: jig.ld
  before:
    like: yours
    from_starter: [hex.c]

cases:
  labels:
    fixed:
      - "10000000 A\n"
      - "101F0003 Greenhouse, north wall\n"
      - "1000FFFC Unit 0042\n"
      - "4200FFF0 exactly sixteen!\n0 Zoë\n0 Åsa\n"
      # A label is bytes, and not a C string.
      - "10000000 A\0B\tC\r\n"
    patterns:
      - '([14]2[0-3][0-9A-F]{5} [ -~]{1,60}\n){3}'
      - '[0-9A-E]{2}[0-9A-F]{2}FF[C-F][0-9A-F] [ -~]{200}\n[0-9A-E]{2}FFFFF[0-9A-F] [a-zà-ÿ]{17,30}\n'
    count: 8

premises:
  - claim: the starter's code ends within the first sector, so that `settings` starts the second
    build: before
    that:
      - measure: { of: { symbol_load_address: settings }, minus: { of: { start_of: flash } }, equals: 4096 }

questions:
  settings_offset:
    build: before
    how: >-
      `llvm-nm` gives its address, and a .bin starts at the first address of flash.
    expect:
      number: { of: { symbol_load_address: settings }, minus: { of: { start_of: flash } } }
  hex_word:
    build: before
    how: >-
      Find the data record whose address field covers the lower half of that address, and take four bytes from there. The
      processor is little-endian, so the first of them is the lowest byte of the word.
    expect:
      number: { of: { image_word: 0x1014 } }
  uf2_word:
    build: before
    how: >-
      Blocks are numbered from 0 and take 512 bytes each, and the payload follows a header of 32.
      `od -A x -t x4` shows a file as words.
    expect:
      number: { of: { image_word: 0x1104 } }
  damaged_address:
    how: >-
      The bytes of a sound record add up to a multiple of 0x100. A record holds only the lower half of its
      address, and the upper half is in the latest type 04 record above it.
    expect:
      number: { of: { constant: 0x101F0005 } }

checks:
  read:
    claim: your answers match the three images
    build: before
    that:
      - answers: [settings_offset, hex_word, uf2_word]
    hints:
      - In the exercise's folder, `bytelab image build/pico/before/firmware.elf -o pico.uf2` converts one. The ending picks the format.
      - The three files hold the same bytes, so you can test each answer against the .bin with `od -A x -t x4`.
      - The HEX word is in the second record of `settings`, after four other bytes. The UF2 word is 17 * 512 + 32 + 4 bytes into the file.
  damaged:
    claim: you found the damaged record
    build: before
    that:
      - answers: [damaged_address]
    hints:
      - Split each line into pairs of digits and add them up. The shell can, as in `printf '%x\n' $((0x02 + 0x04 + 0xFF))`.
      - There are two type 04 records. Each applies to the data records that follow it.
  writes:
    claim: it prints the right HEX file for every label
    that:
      - prints: { cases: labels }
    advice: Split the first line that differs into length, address, type, data and checksum, and see which field is wrong.
    hints:
      - Start with a function that writes one record of any type. All three kinds have the same five fields.
      - The checksum is zero minus the sum of all the record's other bytes, length and address included. Addresses go high byte first.
      - A data record's length is the least of 16, the bytes that are left, and 0x10000 minus the lower half of its address.

goals:
  - { title: Read the three formats, points: 2, checks: [read, writes] }
  - { title: Find the damaged record, points: 1, checks: [damaged, writes] }
  - { title: Write Intel HEX, points: 2, checks: [writes] }

failures:
  starter: { check: writes, says: differs }
  wrong/big-endian: { check: read, says: "`hex_word`" }
  wrong/first-upper-half: { check: damaged, says: "`damaged_address`" }
  wrong/printed-example: { check: writes, says: differs }
  wrong/inverted-sum: { check: writes, says: differs }
  wrong/wraps-round: { check: writes, says: differs }
  wrong/stops-at-zero: { check: writes, says: differs }
