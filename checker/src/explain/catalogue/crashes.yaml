# Tools that died. Limits come first, because a tool that hits one also asks for a bug report.

- id: out-of-memory
  title: The tool ran out of memory
  when:
    - shows: [out of memory, memory exhausted, "memory allocation of * failed"]
  cause: >-
    Something in the source expands enormously: an array or a `.rept` of many millions, or a macro that
    doubles at each step. The checker limits how much memory a tool may use.
  fix: Look for a size with too many zeros, and for a macro that uses itself.

- id: file-too-large
  title: The output file would be enormous
  when:
    - shows: [File size limit exceeded, File too large, signal 25]
  cause: >-
    A gap is being filled with zeros. Usually `.org`, `.space` or `. =` was given an address where it
    takes a size or an offset.
  fix: Place sections with `> FLASH` and `> RAM`, and check the size of each large array.

- id: out-of-time
  title: The tool ran out of processor time
  when:
    - shows: [CPU time limit exceeded, signal 24]
  cause: Something takes very long to compile, such as one huge expression or a loop in a constant.
  fix: Undo your last change to find it, then split it into smaller pieces with explicit types.

- id: swift-endless-generic
  title: The Swift compiler crashed on a generic that it could not specialise
  when:
    - shows: [hasValidSignatureForEmbedded]
  cause: >-
    Embedded Swift compiles a copy of a generic for each type that it is used with. A function that
    calls itself with an ever larger type, such as `(T, T)`, would need copies without end.
  fix: Make the recursion keep the same type, or turn it into a loop.

- id: crash
  title: The compiler or the linker crashed
  when:
    - kind: crash
  cause: >-
    That is a bug in the tool, although something unusual in the input sets it off. A linker also dies
    like this when its output passes a size limit, as when one section spans from flash to RAM.
  fix: >-
    Fix any other error first. Then undo your last change in halves until it builds, and write that
    part another way. In Swift, suspect casts and generics; `bytelab doctor` checks the tool itself.
