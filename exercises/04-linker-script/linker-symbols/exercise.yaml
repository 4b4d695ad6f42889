# yaml-language-server: $schema=../../exercise.schema.json
title: An address, not a variable
order: 5
minutes: 25
editable: [symbols.h, layout.c, Settings.swift, answers.yaml]

builds:
  basic:
    sources: [main.c, layout.c, Settings.swift]
    header: symbols.h
    script: basic.ld
  pro:
    like: basic
    script: pro.ld

questions:
  deep_stack:
    how: Find every use of _stack_size in the scripts and the sources. `llvm-nm -n` on the ELF shows what lies below _estack.
    expect:
      choice:
        right: [c]
        wrong:
          a: The linker knows the sizes of sections. It does not know how deep calls will go.
          b: Something would have to tell the chip about the limit. Does any code do so?
          d: Compare that line with the one for _model. Which of them tells the linker to store something?

checks:
  data:
    claim: it reports where .data starts and ends
    that:
      - links
      - says: { input: d, output: "1 data from {&_sdata} to {&_edata}\n" }
    advice: A script gives a symbol an address, and stores nothing for it. main.c adds data_bytes() to data_start() to get the end.
    hints:
      - Compare the report with `llvm-nm` on the ELF. Is the printed number an address, or what is stored at one?
      - Take the symbol's address. And subtracting two pointers counts elements, which need not be bytes.
      - Convert each address to uintptr_t first, and subtract afterwards.
  stack:
    claim: it reports the top of the stack, and its size
    needs: [data]
    that:
      - says: { input: s, output: "1 stack top {&_estack} size {&_stack_size}\n" }
    advice: A script gives a symbol an address, and stores nothing for it.
    hints:
      - What does `llvm-nm` give as the address of _stack_size?
      - A number from the script arrives as an address too, even when it is a size.
  model:
    claim: it reports the model number
    needs: [data]
    that:
      - says: { input: m, output: "1 model 1200\n" }
    hints:
      - Read the line of basic.ld that defines _model. How does it differ from the others?
      - LONG stores a word in the image, and _model is the address of that word.
  pro:
    claim: all three are right for the other product
    needs: [stack, model]
    build: pro
    that:
      - says:
          input: dsm
          output: "1 data from {&_sdata} to {&_edata}\n2 stack top {&_estack} size {&_stack_size}\n3 model 3450\n"
      - undefined: { names: [_sdata, _edata, _estack, _stack_size, _model], object: layout.o }
    advice: The same code is linked with pro.ld, so every number has to come from the script's symbols.
  settings:
    claim: Swift reports where the settings page starts and ends
    that:
      - links
      - symbol: { name: =settings_start, object: App.o }
      - symbol: { name: =settings_bytes, object: App.o }
      - says: { input: p, output: "1 settings from {&_ssettings} to {&_esettings}\n" }
    advice: Naming a C variable in Swift reads it. You need the address of the symbol itself, not its contents and not the address of a copy.
    hints:
      - Swift imports a const variable as a `let`, and may copy a `let` before it gives you a pointer to it.
      - Let C take the address. Swift can call a `static inline` function in symbols.h.
      - "For each symbol, add a function like `static inline uint32_t page_start(void) { return (uintptr_t)&_ssettings; }`."
  pro_settings:
    claim: that is right for the other product too
    needs: [settings]
    build: pro
    that:
      - says: { input: p, output: "1 settings from {&_ssettings} to {&_esettings}\n" }
    advice: The same code is linked with pro.ld, so every number has to come from the script's symbols.
  answers:
    claim: your answer says what _stack_size does
    that:
      - answers: [deep_stack]

goals:
  - { title: Read the symbols from C, points: 2, checks: [pro] }
  - { title: Read them from Swift, points: 2, checks: [pro_settings] }
  - { title: Say what a symbol does, points: 1, checks: [answers, pro] }

failures:
  starter: { check: data, says: differs }
  wrong/counts-words: { check: data, says: differs }
  wrong/address-of-everything: { check: model, says: differs }
  wrong/copied-from-the-script: { check: pro, says: differs }
  wrong/size-by-model: { check: pro, says: does not use _stack_size }
  wrong/stack-top-by-chip: { check: pro, says: does not use _estack }
  wrong/model-by-size: { check: pro, says: does not use _model }
  wrong/address-of-a-copy: { check: settings, says: address of a copy }
  wrong/moved-to-c: { check: settings, says: settings_start }
  wrong/page-size-in-swift: { check: pro_settings, says: has to come from the script }
  wrong/only-the-answers: { check: data, says: differs }
