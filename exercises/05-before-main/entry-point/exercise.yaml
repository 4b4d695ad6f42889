# yaml-language-server: $schema=../../exercise.schema.json
title: Call me by my name
order: 1
minutes: 20
editable: [Jig.swift, answers.yaml]

builds:
  yours:
    sources: [Jig.swift, startup.c]
  before:
    like: yours
    from_starter: [Jig.swift]

cases:
  batches:
    fixed:
      - "1000 50 2 1000 1001\n"
      - "1000 50 3 990 1051 1049\n"
      - "470 10 3 100 470 900\n"
      - "220 20 4 199 200 240 241\n"
      - "100 100 2 0 200\n"
    patterns: ['4[4-5][0-9] [1-5][0-9] 12( 4[0-9]{2}){12}\n']
    count: 8

questions:
  changes_symbol:
    how: Run `llvm-nm build/pico/before/App.o | grep main`, and pipe that through `swift demangle` to see what the symbol spells out.
    expect:
      choice:
        right: [b, d]
        wrong:
          a: Is the file's name anywhere in the symbol?
          c: A caller cannot see local variables, so they are no part of a function's name.
  why_silent:
    how: Run `llvm-nm build/pico/before/startup.o`, and compare the letters of main and jig_set_limits.
    expect:
      choice:
        right: [a]
        wrong:
          b: A linker may suggest a near name in an error, but it never uses one.
          c: The call is in reset_handler, and so is the call to main.
          d: A linker carries on after a missing symbol, and reports the others too.

checks:
  explained:
    claim: your answers explain the symbols that the linker sees
    build: before
    that:
      - fails: { undefined: main }
      - answers: [changes_symbol, why_silent]
    hints:
      - The objects are there even though the link failed. `llvm-nm` lists their symbols.
      - T is code that any object may use, t is private code, U is undefined and W is weak.
  links:
    claim: the start-up code finds main
    that:
      - links
      - symbol: { name: =main, object: App.o }
    hints:
      - The C code asks for a symbol spelled exactly `main`. One attribute makes Swift give a function such a symbol.
      - A function for C can use only types that C has. Leave the Verdict to a Swift function, and wrap that in another.
      - Write `@_cdecl("main") public func entry() -> Int32`, and in it turn each Verdict into its number from startup.c.
  limits:
    claim: the limits reach the Swift code
    needs: [links]
    that:
      - symbol: { name: =jig_set_limits, object: App.o }
    advice: The firmware links all the same, but the call from reset_handler does not end up in your code.
    hints:
      - Which function does reset_handler call just before main? Whose is it in your ELF?
      - Export a Swift function under exactly that name. It takes what the C function takes, and makes a Limits from it.
  verdicts:
    claim: every batch gets the right verdict
    needs: [limits]
    that:
      - prints: { cases: batches }
    hints:
      - If the count is wrong, see how you turn the nominal value and the tolerance into Limits.
      - If only the last line is wrong, compare the numbers that you return with the enum in startup.c. `@main` always returns 0.

goals:
  - { title: Explain what the linker sees, points: 1, checks: [explained, verdicts] }
  - { title: Join the Swift code to the start-up code, points: 2, checks: [verdicts] }

failures:
  starter: { check: links, says: main }
  wrong/swift-type-for-c: { check: links, says: Jig.swift }
  wrong/misspelled-hook: { check: limits, says: does not end up in your code }
  wrong/swifts-own-order: { check: verdicts, says: scrap the batch }
  wrong/always-zero: { check: verdicts, says: ship the batch }
  wrong/empty-functions: { check: verdicts, says: differs }
  wrong/only-the-answers: { check: links, says: main }
