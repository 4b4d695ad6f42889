# yaml-language-server: $schema=../../exercise.schema.json
title: Names that C can find
order: 1
minutes: 25
editable: [checksum.rs, answers.yaml]

builds:
  yours:
    # fence.S has to come straight after checksum.rs.
    sources: [checksum.rs, fence.S, main.c]
    # A slice happens to travel like a pointer and a length, so no run would show that mistake.
    flags: { rust: { add: [--forbid=improper_ctypes_definitions] } }

cases:
  lines:
    fixed: ["123456789\n", "\nthis line is longer than any frame may be\n"]
    patterns: ['([ -~]{0,30}\n){10}']
    count: 4

premises:
  - claim: the starter's checksum.o has a symbol for `adler`, and none for `MAX_FRAME`
    that:
      - symbol: { name: "*adler*", object: checksum.o }
      - absent: { names: ["*MAX_FRAME*"], object: checksum.o }

questions:
  no_constant:
    how: Look at checksum.o with `llvm-nm`, and think about which Rust items have an address.
    expect:
      choice:
        right: [c]
        wrong:
          a: checksum.o is the compiler's output. The linker reads it, and never changes it.
          b: llvm-nm lists the symbols of every section. Those in .rodata get an R.
          d: Capitals are only a convention, and statics have them too.
  mangled_in_header:
    how: Find the symbol with `llvm-nm checksum.o`. What does its letter say, what is its name made of, and what does a name not settle?
    expect:
      choice:
        right: [a, d]
        wrong:
          b: To the linker a name is only a string. It does not know which language made it.
          c: Look at its letter in llvm-nm. A capital means global.

checks:
  answers:
    claim: your answers explain the starter's symbols
    that:
      - answers: [no_constant, mangled_in_header]
    hints:
      - The objects are there even when the link fails. Run `llvm-nm` on checksum.o, with and without `--demangle`.
  links:
    claim: the linker finds every name in the header
    that:
      - links
    hints:
      - '`llvm-nm --undefined-only main.o` lists the exact names, after the preprocessor has had its turn.'
      - '`no_mangle` uses the name of the item, without its module. `export_name` takes any name. Neither does anything for a `const`.'
      - 'Put `#[unsafe(export_name = "ck2_crc8")]` on `crc8::update`, do likewise for the others, and export the limit as a `static`.'
  right:
    claim: C gets the right checksums
    needs: [links]
    that:
      - prints: { cases: lines }
    advice: >-
      The linker matches names and nothing else. Each function must also take and return its values in the way that the header says.
      If the length is wrong, check the type of the limit: C reads a whole size_t, which is Rust's usize.
    hints:
      - If only one chip fails, the other is right by luck. Compare each Rust signature with its declaration in checksum.h.
      - Every exported function needs `extern "C"`, and types that C has. A slice is not one, and a struct is one only with `#[repr(C)]`.
      - 'Write `extern "C" fn ck2_adler(frame: *const u8, length: usize) -> AdlerSums`, and make the slice with `core::slice::from_raw_parts`.'

goals:
  - { title: Read the symbols, points: 1, checks: [answers, right] }
  - { title: Export the library, points: 3, checks: [right] }

failures:
  starter: { check: links, says: ck2_crc8 }
  wrong/no-mangle-everywhere: { check: links, says: under one name }
  wrong/slice-for-c: { check: links, says: no fixed layout }
  wrong/right-names-rust-abi: { check: right, says: matches names and nothing else }
  wrong/empty-stubs: { check: right, says: differs }
  wrong/one-byte-limit: { check: right, says: reads a whole size_t }
  wrong/one-byte-variable: { check: right, says: reads a whole size_t }
