title: A workspace, and the checker's first words
board_support: false
steps:
  init:
    run: |
      bytelab init labs
      cd labs
  files:
    run: ls 01-swift-without-runtime/blink
  check:
    run: bytelab check blink
    fails: true
  hint:
    run: bytelab hint blink
  build:
    run: bytelab build blink --board {board}
    language: text,wrap
