- entry: pasted-punctuation
  files:
    quotes.swift: "let s = \u201chi\u201d"
    dash.swift: "let n = 2 \u2013 1"
    quotes.c: "const char *s = \u201chi\u201d;"
    dash.c: "int n = 2 \u2013 1;"
    quotes.S: ".ascii \u201chi\u201d\n"
    quotes.rs: "#![no_std]\nconst S: &str = \u201chi\u201d;"
    dash.rs: "#![no_std]\nconst N: u8 = 2 \u2013 1;"
    quotes.ld: "ASSERT(1, \u201cno room\u201d)"
  provoke:
    - swift quotes.swift
    - swift dash.swift
    - swift -diagnostic-style=llvm dash.swift
    - cc quotes.c
    - cc dash.c
    - cc quotes.S
    - rustc quotes.rs
    - rustc dash.rs
    - link -T quotes.ld

- entry: non-breaking-space
  files:
    a.swift: "let\u00a0n = 1"
    a.c: "int\u00a0n;"
    a.S: "movs\u00a0r0, #1\n"
    a.rs: "#![no_std]\nconst\u00a0N: u8 = 1;"
    a.ld: "SECTIONS\u00a0{ .text : { *(.text) } }"
  provoke: [swift a.swift, cc a.c, cc a.S, rustc a.rs, link -T a.ld start.o]

- entry: byte-order-mark
  files: { a.ld: "\ufeffSECTIONS { .text : { *(.text) } }", a.s: "\ufeffnop\n" }
  provoke: [link -T a.ld, cc a.s]

- entry: not-utf8
  encoding: utf-16
  files: { a.swift: "let n = 1", a.c: "int n;", a.rs: "#![no_std]", a.ld: "SECTIONS { }" }
  provoke: [swift a.swift, cc a.c, rustc a.rs, link -T a.ld]

- entry: not-utf8
  encoding: latin-1
  files: { a.swift: "// caf\u00e9 au lait", a.rs: "// caf\u00e9 au lait" }
  provoke: [swift a.swift, rustc a.rs]

- entry: conflict-marker
  files:
    a.swift: &conflict "<<<<<<< HEAD\n// mine\n=======\n// theirs\n>>>>>>> main\n"
    a.c: *conflict
    a.rs: *conflict
  provoke: [swift a.swift, cc a.c, rustc a.rs]
