# Memory that runs out, and slips in the linker script.

- id: ram-overflow
  title: The static data does not fit in RAM
  when:
    - kind: overflow
      names: ["*RAM*", "*ram*"]
  cause: >-
    `.data` and `.bss` hold every global variable for as long as the program runs, and together they
    are larger than the region. The stack needs room on top of that.
  fix: >-
    Find the largest variables in the map file (`-Map=firmware.map`), which is written even when the
    link fails. Shrink a buffer, or make a table constant so that it stays in flash. A larger
    `LENGTH` adds no memory to the chip.

- id: flash-overflow
  title: The program does not fit in flash
  when:
    - kind: overflow
      names: ["*FLASH*", "*flash*", "*ROM*", "*rom*"]
  cause: Code, constants and the first values of `.data` are together larger than the region.
  fix: >-
    Optimise for size (`-Osize`, `-Os` or `opt-level=s`), and use function sections with
    `--gc-sections`. Then look in the map file (`-Map=firmware.map`) for strings, formatting, floating
    point and large tables. Check `LENGTH` against the chip, too.

- id: region-overflow
  title: A memory region is too small for what was put in it
  when:
    - kind: overflow
  cause: The sections that the script sends to this region add up to more than its `LENGTH`.
  fix: >-
    The map file (`-Map=firmware.map`) lists what went there. Move or shrink the largest part, and
    check `LENGTH` against the chip: a bare number is bytes, so a `K` may be missing.

- id: undeclared-region
  title: The script names a region that `MEMORY` does not declare
  weight: root
  when:
    - kind: undeclared-region
  cause: >-
    Region names must match exactly, capitals included. GNU ld only warns and then uses address 0, so
    the image links but cannot run.
  fix: Use the name from the `MEMORY` block, and keep that block above `SECTIONS`.

- id: region-twice
  title: A memory region is declared twice
  when:
    - says: ["region '*' already defined", redeclaration of memory region]
  cause: A line was copied without changing its name, or an included script has a `MEMORY` block too.
  fix: Keep one declaration for each region.

- id: no-region
  title: The script does not say which region this section goes in
  when:
    - says: [no memory region specified]
  cause: Once there is a `MEMORY` block, each section that takes up memory needs a region.
  fix: >-
    Add `> FLASH` or `> RAM` after the section's closing brace. If the script does not mention the
    section, add it to one that it does.

- id: outside-region
  title: A section's address lies outside its region
  when:
    - says: [is not within region]
  cause: It was given an address of its own as well as a region, or the region overflowed before it.
  fix: Remove the address after the section's name, and let `> REGION` place it.

- id: counter-backwards
  title: The script moves the location counter where it cannot go
  weight: root
  when:
    - says: [location counter*backward, invalid assignment to location counter]
  cause: >-
    It can only move forwards, to a place that is already known. Inside a section, GNU ld reads
    `. = 0x100;` as an offset from the section's start, while ld.lld reads it as an address.
  fix: >-
    Check that the contents fit. Put `start = .;` at the top of the section and write
    `. = start + 0x100;`, or use `. = ALIGN(256);`. Those mean the same to both linkers.

- id: overlap
  title: Two sections were given the same addresses
  when:
    - says: [range overlaps with, overlaps section]
  cause: Two regions in `MEMORY` overlap, or a fixed address or an `AT(...)` points into another section.
  fix: >-
    Check each `ORIGIN` and `LENGTH` against the chip's memory map. Use `> RAM AT> FLASH` and let the
    linker work out the addresses.

- id: script-assignment-spaces
  title: An assignment in the script was read as a file name
  when:
    - says: ["cannot find *=*: No such file"]
  cause: Inside a section, a word with no spaces in it is a file name, even if it contains `=`.
  fix: "Put a space on each side of the `=`, as in `_sdata = .;`."

- id: script-colon
  title: A section's name needs a space before its colon
  when:
    - says: ["malformed number: {"]
  cause: A colon can be part of a name, so `.text:` is one word and the colon seems to be missing.
  fix: "Write `.text : {`."

- id: script-semicolon
  title: An assignment in the script lacks its semicolon
  when:
    - says: ["; expected, but got", "malformed number: )"]
  cause: >-
    The linker read on into the next line as if the expression continued, taking a `*` there for a
    multiplication.
  fix: Look at the line above the one shown, and end it with `;`.

- id: script-comment
  title: The linker expected a name and a colon here
  when:
    - says: [": expected, but got"]
  cause: >-
    Usually a `//` comment stands just above. Linker scripts have only `/* ... */`, so the comment was
    read as the start of a section or a region.
  fix: >-
    Change the comment. If there is none, put the colon in: `.name : {` opens a section, and
    `NAME (rx) : ORIGIN` a region.

- id: script-unclosed
  title: A brace, a comment or a quote in the script is never closed
  when:
    - says: [unexpected EOF, "unclosed ", EOF in comment]
  cause: The linker reached the end of the file while it was still waiting for the closing mark.
  fix: Match each `{` with a `}` and each `/*` with a `*/`. `SECTIONS` needs a closing brace of its own.

- id: script-number
  title: The linker expected a number here
  when:
    - says: [malformed number]
  cause: Scripts take `270336`, `0x42000`, `264K` or `2M`. They allow no underscores and no `KB`.
  fix: Rewrite the number. If the word shown is not meant as one, look for a missing `;` before it.

- id: script-syntax
  title: The linker cannot read the script
  when:
    - kind: script-syntax
  cause: The slip is on the line shown or just above it.
  fix: >-
    Check for a missing `;` after an assignment, a `//` comment (only `/* ... */` works), no space in
    `.text :`, an unclosed brace, or a keyword that is misspelled or not in capitals.
  example: |
    MEMORY { RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 264K }
    SECTIONS { .bss : { _sbss = .; *(.bss*) } > RAM }

- id: script-section-name
  title: The script asks about a section that it does not define
  when:
    - says: [undefined section]
  cause: "`ADDR`, `LOADADDR` and `SIZEOF` take the name of an output section, with its dot."
  fix: Spell it as it stands before the colon in `SECTIONS`.

- id: script-includes-itself
  title: A linker script is read twice
  when:
    - says: [cycle in linker script, appears multiple times, includes nested too deeply]
  cause: It includes itself, or it is both given to `-T` and included by another script.
  fix: Pass only the outermost script to `-T`, and remove the `INCLUDE` that leads back to it.

- id: discarded
  title: The script discards a section that the program uses
  when:
    - says: [discarded section, "discarding * is not allowed"]
  cause: A pattern under `/DISCARD/` matches more than it was meant to.
  fix: >-
    Narrow the pattern, or place the section in an earlier rule, since the first match wins. Leave
    unused code to `--gc-sections`.

- id: mixed-section-types
  title: One rule gathers sections of kinds that cannot be mixed
  when:
    - says: [section type mismatch]
  cause: >-
    Some sections are not plain bytes to the linker. It sorts Arm's unwinding table, `.ARM.exidx`,
    for instance, so that cannot share an output section with other data.
  fix: >-
    Give the section that is named a rule of its own. Firmware that never unwinds can put
    `*(.ARM.exidx*)` under `/DISCARD/`.

- id: out-of-range
  title: An instruction cannot reach its target
  when:
    - says: [relocation truncated to fit, "relocation * out of range"]
  cause: >-
    A short branch or address has only a few bits for the distance. The target is in another memory,
    or a section was placed at an address where it does not belong.
  fix: >-
    Check both sections' addresses in the map file. In assembly, load the address into a register and
    jump through that.

- id: entry-missing
  title: The entry symbol does not exist
  when:
    - says: [cannot find entry symbol]
  cause: >-
    `ENTRY` names a symbol that nothing defines, or there is no `ENTRY` and the linker tried `_start`.
    `--gc-sections` starts from that symbol, so without it the whole program may be removed.
  fix: >-
    Give `ENTRY(...)` the exact, unmangled name of the reset handler, and put `KEEP` round the vector
    table.

- id: gap-between-sections
  title: A stray section separates two that must touch
  only_with: ESP-IDF's linker scripts
  when:
    - says: ["gap between * must not exist"]
  cause: >-
    Swift objects bring `.swift_modhash` and `.got`. The vendor's script does not mention them, so the
    linker put them in between.
  fix: >-
    Link with `--orphan-handling=warn` to see them, then discard `.swift_modhash` and place `*(.got*)`
    in flash.

- id: assertion
  title: A check in the linker script failed
  when:
    - kind: assertion
  cause: >-
    These are not the linker's usual words, so they are most likely the text of an `ASSERT` that
    guards the layout.
  fix: >-
    Search the linker scripts for that text and read the condition beside it. Change the layout until
    it holds; deleting the check only moves the failure to the chip.

- id: orphan-got
  title: The script does not place the global offset table
  when:
    - kind: orphan
      names: [.got, .got.plt]
  cause: >-
    Swift reaches some globals through `.got`, a table of addresses. Left to the linker it can land
    in RAM beyond `_edata`, where nothing fills it in, and the program faults.
  fix: Add `*(.got*)` to a section in flash.

- id: orphan-small-data
  title: The script does not place RISC-V's small data
  when:
    - kind: orphan
      names: [.sdata*, .sbss*, .srodata*]
  cause: >-
    C compilers for RISC-V put small globals in sections of their own. Outside the ranges that the
    start-up code copies and clears, they begin with whatever the RAM held.
  fix: Add `*(.sdata*)` to `.data`, `*(.sbss*)` to `.bss` and `*(.srodata*)` to `.rodata`.

- id: orphan-metadata
  title: The script does not place a section that the firmware never reads
  when:
    - kind: orphan
      names: [.swift_modhash, .swift1_autolink_entries, .ARM.exidx*, .ARM.extab*, .eh_frame*,
        .note.gnu.build-id]
  cause: >-
    It holds a hash or tables for unwinding. It still takes up memory, and the linker may put it
    between sections that have to touch.
  fix: Discard it.
  example: "/DISCARD/ : { *(.swift_modhash) *(.ARM.exidx*) *(.eh_frame*) *(.note*) }"

- id: orphan-bookkeeping
  title: The linker lists sections that take no memory on the chip
  weight: harmless
  when:
    - kind: orphan
      names: [.comment, .debug*, "*.attributes", .symtab, .strtab, .shstrtab, .glue_7*, .vfp11_veneer,
        .v4_bx, .iplt, .igot*, .rel.*, .rela.*, .note.GNU-stack, .llvm*, .linker-options, .swift_ast]
  cause: "`--orphan-handling` also reports notes for other tools, and the linker's own empty sections."
  fix: Ignore these, and use `--orphan-handling=warn` so that they do not stop the link.

- id: orphan
  title: The script does not say where this section goes
  when:
    - kind: orphan
  cause: >-
    The linker guesses a place for such an orphan, and the two linkers guess differently. The start-up
    code will not copy or clear it.
  fix: >-
    Add a pattern for it to `SECTIONS`. `*(.text*)` needs its second `*` to match `.text.main`, and a
    table that nothing refers to needs `KEEP`.

- id: rwx-segment
  title: A segment is both writable and executable
  weight: harmless
  when:
    - says: [LOAD segment with RWX]
  cause: >-
    GNU ld warns because an operating system would enforce those permissions. It happens when a
    writable section such as `.got` sits beside code.
  fix: It is harmless in firmware. `--no-warn-rwx-segments` turns it off.
