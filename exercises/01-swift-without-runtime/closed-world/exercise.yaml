# yaml-language-server: $schema=../../exercise.schema.json
title: Port it to a closed world
order: 2
minutes: 40
editable: [Reporter.swift, answers.yaml]

builds:
  yours:
    sources: [Station.swift, Reporter.swift]

cases:
  records:
    fixed:
      - "L w 37 80 12 270 b 3300 1 86400\n"
      - "J w 37 80 12 270 b 3300 1 86400\n"
      - "L b 0 0 0 w 40 0 0 0\n"
      - "J b 65535 0 4294967295\n"
      - "L w 32767 255 255 65535 w 32808 1 1 1\n"
    patterns:
      - 'L( w [0-9]{1,2} [0-9]{1,2} 1?[0-9]{1,2} [12]?[0-9]{1,2}| b [2-4][0-9]{3} [01] [1-3]?[0-9]{1,9}){10}\n'
      - 'J( w [0-9]{1,2} [0-9]{1,2} 1?[0-9]{1,2} [12]?[0-9]{1,2}| b [2-4][0-9]{3} [01] [1-3]?[0-9]{1,9}){10}\n'
    count: 8

premises:
  - claim: Embedded Swift refuses the starter
    that:
      - fails: compile

questions:
  overridable:
    how: Ask of each how many bodies the compiler might have to make. Or try them in a small class.
    expect:
      choice:
        right: [c]
        wrong:
          a: "`some` in a parameter is a generic parameter without a name."
          b: That compiles, but nothing can override a final method.
          d: An attribute about inlining leaves the method generic.
  new_field:
    how: Ask what, in your port, knows which fields a Battery has.
    expect:
      choice:
        right: [b]
        wrong:
          a: The compiler sees the field, but it writes no printing code that nobody asked for.
          c: A port uses no metadata about fields, so the linker has none to miss.
          d: Nothing at run time compares a record with the code that prints it.

checks:
  compiles:
    claim: Embedded Swift accepts it
    that:
      - compiles
    hints:
      - The code asks two questions at run time. Which fields does this value have? Which body of `report` suits this class and this type? Each needs another way to its answer.
      - Let each record list its own fields, through a protocol or an overload. Then split `report`, so that the part that is generic is not the part that is overridden.
      - Make `report` final and generic over a protocol with one method, `describe(to:)`. That method calls the reporter once for each field. JSONReporter overrides only plain methods that write the punctuation.
  same-output:
    claim: it prints what the laptop printed, in both styles
    needs: [compiles]
    that:
      - prints: { cases: records }
    hints:
      - Try the failing input yourself, with `echo 'INPUT' | bytelab run closed-world --board pico`.
      - "`Int` has 32 bits here, so it cannot hold every UInt32, and -32768 has no positive twin in an Int16. `Serial.write(decimal:)` takes a UInt32 or an Int32, and every integer has a `magnitude`."
  small:
    claim: it fits in 6 KiB of flash
    needs: [same-output]
    that:
      - measure: { of: flash, at_most: 6144 }
    advice: Building text in a String brings in a large part of the standard library.
    hints:
      - No line has to exist as a whole. The serial port takes it a piece at a time.
      - Pass names as StaticString, and send each piece with `Serial.write` as soon as you know it.
  answers:
    claim: your answers say what is allowed, and what the port gave up
    that:
      - answers: [overridable, new_field]
    hints:
      - Read "What a closed world rules out" in chapter 1 again, with your own port beside it.

goals:
  - { title: Port it, points: 3, checks: [same-output] }
  - { title: Make it fit, points: 1, checks: [small] }
  - { title: Explain it, points: 1, checks: [answers, same-output] }

failures:
  starter: { check: compiles, says: no reflection }
  wrong/still-overridable: { check: compiles, says: must be final }
  wrong/one-style: { check: same-output, says: differs }
  wrong/desktop-int: { check: same-output, says: trap }
  wrong/strings: { check: small, says: Building text in a String }
