# yaml-language-server: $schema=../../exercise.schema.json
title: Four kilobytes
order: 1
minutes: 150
editable: [Main.swift, Logger.swift, Sensors.swift, Summary.swift, Checksum.swift, swift.flags, link.flags]
ranked_if: works

builds:
  yours:
    sources: [Main.swift, Logger.swift, Sensors.swift, Summary.swift, Checksum.swift]
    flags:
      swift:
        omit: [-Osize, -Xfrontend]
        from: swift.flags
        allow:
          - -Onone|-O|-Osize|-no-allocations
          - -Xfrontend|-function-sections|-disable-stack-protector
      link:
        omit: [--gc-sections]
        from: link.flags
        allow:
          - --gc-sections|--icf=safe|--icf=all|-O1|-O2

cases:
  sessions:
    fixed:
      - "t 215\nh 40\np 101325\nt -125\ns\nd\n"
      - "s\nd\nc\n\nx\nh 7\nc\nh 8\nd\n"
      - "t -401\nt -400\nt 850\nt 851\nh -1\nh 0\nh 100\nh 101\np 29999\np 30000\np 110000\np 110001\ns\nd\n"
      - "t -1\nt -2\nh 1\nh 2\np 99900\np 99909\ns\nc\nt -1\nt 0\ns\nt 0\ns\nd\n"
      - "t 65536\nh 256\np -101325\nt -999999\nh 999999\ns\n"
    patterns:
      - '(((t -?[1-9][0-9]{0,2}|h [1-9]?[0-9]|p ([3-9]|10)[0-9]{4})\n){4,24}(s\nd\n|d\ns\n)([abcefgqxz]?\n)){4}'
      - '(t -?[1-3][0-9]{2}\n){33,40}s\n(p 10[0-9]{4}\n){33,40}s\n(h [1-9]?[0-9]\n){200}s\nd\nc\n([thp] -?[1-9][0-9]{0,5}\n){12}d\n'
    count: 8

premises:
  - claim: the starter meets none of the budgets
    that:
      - measure: { of: flash, at_least: 40001 }

checks:
  works:
    claim: it prints exactly what the starter prints
    that:
      - prints: { cases: sessions }
    advice: Go back to your last version that passed, and make one change at a time.
    hints:
      - Try `printf 't -1\nt -2\ns\nd\n' | bytelab run four-kilobytes --board pico`, and work out by hand what the starter prints.
      - The usual slips are a temperature between -1.0 and 0, a pressure such as 999.09, a mean that ends in a half, and the 33rd reading.
      - Readings keep their numbers after `c`, and a refused one gets none. The checksum starts afresh for each dump, and covers each line's newline.
  # The first steps leave about 32 KB under Swift 6.2, and about 38 KB under 6.3.
  within_32k:
    claim: it fits in 40,000 bytes of flash
    needs: [works]
    that:
      - measure: { of: flash, at_most: 40000 }
    advice: Start with what takes no rewriting, then run `bytelab size` on your ELF and read from the top.
    hints:
      - Compare the commands that `bytelab build four-kilobytes` shows with those of any other Swift exercise.
      - Three flags are wrong or missing. After that, ask `bytelab why` about the largest symbols whose names start with two underscores.
      - Neither chip has floating-point hardware. The mean needs only integers, if you add half the count before you divide. Then replace `sorted()` with a short loop.
  within_16k:
    claim: it fits in 16,384 bytes of flash
    needs: [within_32k]
    that:
      - measure: { of: flash, at_most: 16384 }
    advice: Library code stays until its last user has gone. `bytelab why` names one user at a time.
    hints:
      - Which type do most of the standard library's symbols in your ELF belong to?
      - One interpolation that is left keeps most of String. Write each line in pieces, with StaticString for the words.
      - The checksum needs no finished line. Send every piece through one function that writes a byte and adds it to the checksum.
  within_8k:
    claim: it fits in 8,192 bytes of flash
    needs: [within_16k]
    that:
      - measure: { of: flash, at_most: 8192 }
    advice: Look at the generics in `bytelab size`, and at what still leads to posix_memalign.
    hints:
      - The library's arrays and its sort are made for millions of elements. How many do you have at most?
      - Nothing here needs a heap. With `-no-allocations` in swift.flags, the compiler points at each line that uses one.
      - Make the sensors an enum, keep the readings in an InlineArray, parse a command as it arrives, and sort by insertion.
  within_4k:
    claim: it fits in 4,096 bytes of flash
    needs: [within_8k]
    that:
      - measure: { of: flash, at_most: 4096 }
    advice: Now every symbol counts. List them with `bytelab size --all`, and use `bytelab diff` after each change.
    hints:
      - Is anything stored that could be computed? Is the allocator really gone? Is anything written out more than once?
      - The comment above the checksum's table says how to do without it. On the Pico, signed and unsigned division are two routines.
      - Have one function for all numbers, which divides only unsigned values. Mark it and the other writers `@inline(never)`.

goals:
  - { title: "40,000 bytes", points: 1, checks: [within_32k] }
  - { title: "16,384 bytes", points: 2, checks: [within_16k] }
  - { title: "8,192 bytes", points: 2, checks: [within_8k] }
  - { title: "4,096 bytes", points: 3, checks: [within_4k] }

failures:
  starter: { check: within_32k, says: at most }
  wrong/no-checksum: { check: works, says: differs }
  wrong/shorter-log: { check: works, says: differs }
  wrong/truncated-mean: { check: works, says: differs }
  wrong/double-mean: { check: within_4k, says: at most }
  wrong/nothing-collected: { check: within_4k, says: at most }
