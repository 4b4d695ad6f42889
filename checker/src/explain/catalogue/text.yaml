# Files that an editor or a word processor changed without showing it.

- id: not-utf8
  title: The file is not saved as UTF-8
  weight: root
  when:
    - says: [instead of UTF-16, "UTF-16 (*byte order mark", invalid UTF-8, not contain valid UTF-8,
        "stray '\\377'", "stray '\\376'", null character(s), "character `\\377'", "character `\\376'",
        "character `\\000'"]
    - says: ["unknown directive: \uFFFD"]
      shows: ["\0"]
  cause: >-
    Compilers and linkers read UTF-8. Notepad's "Unicode" and the `>` of Windows PowerShell write
    UTF-16, and an older editor may save accented letters as Latin-1.
  fix: Save the file again as UTF-8. Most of the other errors in it will go too.

- id: byte-order-mark
  title: The file starts with an invisible byte order mark
  weight: root
  when:
    - says: ["character `\\357'", "character `\\273'", "character `\\277'", "\uFEFF"]
    - says: [unknown directive, invalid character in input]
      shows: ["\uFEFF"]
  cause: >-
    Some editors put three marker bytes before the text. Compilers skip them, but linkers and
    assemblers read them as part of the first word.
  fix: Save the file as "UTF-8", not "UTF-8 with BOM".

- id: non-breaking-space
  title: One of the spaces here is a non-breaking space
  when:
    - says: [non-breaking space, "stray '\\302'", "stray '\\240'", Unicode character as whitespace,
        "token: \\u{a0}", "character `\\302'", "character `\\240'", "bad instruction*\u00A0",
        "unrecognized opcode*\u00A0"]
    - says: ["\uFFFD", unexpected token, invalid character in input]
      shows: ["\u00A0"]
  cause: >-
    It looks like a space but is another character, U+00A0. It comes with text copied from a web
    page or a PDF, or from Option-Space on a Mac.
  fix: Delete the spaces on that line and type them again.

- id: pasted-punctuation
  title: A curly quote or a long dash has got into the code
  weight: root
  when:
    - says: [curly quote, "stray '\\342'", "<U+201", "<U+2212", "token: \\u{201", "token: \\u{2212",
        "character `\\342'", "character `\\2", "valued 0x*e2"]
    - says: [invalid character in, expected string, unexpected token, bad instruction,
        garbage following, is not valid in an identifier, "\uFFFD"]
      shows: [“, ”, ‘, ’, –, —, −]
  cause: >-
    Word processors, slides and chat programs turn straight quotes and hyphens into typographic
    ones. They look almost the same, and no tool accepts them.
  fix: Type the quotes and dashes on that line again in a code editor.

- id: conflict-marker
  title: A merge conflict is still in the file
  weight: root
  when:
    - says: [conflict marker, encountered diff marker]
  cause: Git could not merge two changes, so it wrote both into the file between marker lines.
  fix: Keep the version that you want, and delete the `<<<<<<<`, `=======` and `>>>>>>>` lines.
