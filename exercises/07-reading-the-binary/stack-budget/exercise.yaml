# yaml-language-server: $schema=../../exercise.schema.json
title: Find the RAM that size does not show
order: 4
minutes: 40
boards: [pico, esp32c6]
editable: [patch.c, answers.yaml]

builds:
  yours:
    sources: [main.c, patch.c]
    without: [heap.c]
  before:
    like: yours
    from_starter: [patch.c]
  product:
    like: yours
    script: "{board}.ld"

cases:
  all_warm:
    fixed:
      - &all_warm "4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295 4294967295\n"
  pictures:
    # Four corners, all warm, a snake across, a snake up and down, a comb and a mesh.
    fixed:
      - "2147483649 2147483649 2147483649 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2147483649 2147483649 2147483649\n"
      - *all_warm
      - "4294967295 2147483648 4294967295 1 4294967295 2147483648 4294967295 1 4294967295 2147483648 4294967295 1 4294967295 2147483648 4294967295 1 4294967295 2147483648 4294967295 1 4294967295 2147483648 4294967295 1\n"
      - "2004318071 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 3722304989\n"
      - "1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 1431655765 4294967295\n"
      - "4294967295 1431655765 4294967295 2863311530 4294967295 1431655765 4294967295 2863311530 4294967295 1431655765 4294967295 2863311530 4294967295 1431655765 4294967295 2863311530 4294967295 1431655765 4294967295 2863311530 4294967295 1431655765 4294967295 2863311530\n"
      # Scattered holes. A search that takes the newest pixel first has over 256 waiting, whichever
      # neighbour it tries first.
      - "4283957247 4294967149 4252362751 4294934511 4160748015 3220701055 3758092287 4294967295 3741319167 4293918654 4294967287 3892314111 4294966207 4227325951 4227719135 4294967295 2146434743 4293918719 2063596799 4160748783 3154116607 3690987502 4025483231 2147483599\n"
    patterns:
      - '([1-3][0-9]{9}\n){24}'
      - '((4294967295|4294[0-8][0-9]{5}|[1-3][0-9]{9})\n){48}'
      - '(4294967295\n[1-3][0-9]{9}\n){12}'
    count: 9

premises:
  - claim: the starter's stack is too deep for the product's chip
    build: before
    that:
      - measure: { of: { stack: all_warm }, at_least: 4096 }

questions:
  static_ram:
    how: Run `llvm-size -A` on build/pico/before/firmware.elf, and add .data and .bss.
    build: before
    expect:
      number: { of: ram, within_percent: 5 }
  deepest_stack:
    how: Run `bytelab run build/pico/before/firmware.elf < all-warm.txt`, and the same for the other board.
    build: before
    expect:
      number: { of: { stack: all_warm }, within_percent: 5 }
  no_warning:
    how: Look for the stack in the output of `llvm-size -A`, and in sections.ld.
    expect:
      choice:
        right: [b]
        wrong:
          a: The linker does not know the size of any frame.
          c: That flag writes a report for you to read. The linker never sees it.
          d: It does check RAM, and stops if the variables alone do not fit.

checks:
  measured:
    claim: your answers say how much RAM the starter really uses
    build: before
    that:
      - answers: [static_ram, deepest_stack, no_warning]
    hints:
      - One figure is in the ELF file. For the other you have to run it.
      - "`bytelab run` takes an ELF file, reads serial input from stdin, and ends by reporting the deepest stack."
  works:
    claim: it measures every patch
    that:
      - prints: { cases: pictures }
    advice: A patch can have any shape, and can fill the whole picture. It does not wrap round the edges.
    hints:
      - Try `bytelab run stack-budget --board pico < all-warm.txt`. That picture is one patch.
      - If you keep a list of pixels, make each cold when you add it. Then none can be added twice.
  shallow:
    claim: the stack stays within 2,048 bytes
    needs: [works]
    that:
      - measure: { of: { stack: pictures }, at_most: 2048, secret: true }
    advice: >-
      The stack holds a frame for each call that has not yet returned, with all of its local arrays.
      `bytelab run` reports how deep it went. all-warm.txt need not be your worst picture, so try
      a thin patch that winds up and down too.
    hints:
      - What does each waiting call of erase_patch really have to remember? How many bytes would that take?
      - Replace the recursion with a loop and a list of the pixels whose neighbours you have still to look at.
      - A pixel's position fits in two bytes, and the list never needs more entries than there are pixels.
  fits:
    claim: it runs in 4,096 bytes of RAM
    build: product
    needs: [shallow]
    that:
      - links
      - prints: { cases: pictures, ram_limit: 4096 }
    advice: Moving data from the stack to a global saves nothing. Both come out of the same RAM.
    hints:
      - Add the static RAM of the build `yours` to its deepest stack. Which array is the largest part?
      - A coordinate is less than 32. It does not need an int.

goals:
  - { title: Measure the RAM that it really uses, points: 2, checks: [measured, shallow] }
  - { title: Put a limit on the stack, points: 1, checks: [shallow] }
  - { title: Fit the product's chip, points: 2, checks: [fits] }

failures:
  starter: { check: shallow, says: a frame for each call }
  wrong/one-frame: { check: measured, says: "`deepest_stack`" }
  wrong/depth-limit: { check: works, says: differs }
  wrong/short-list: { check: works, says: differs }
  wrong/short-pile: { check: works, says: differs }
  wrong/wide-local-list: { check: shallow, says: local arrays }
  wrong/recurses-by-rows: { check: shallow, says: a frame for each call }
  wrong/moved-to-bss: { check: fits, says: saves nothing }
