# yaml-language-server: $schema=../../exercise.schema.json
title: Write an allocator
order: 2
minutes: 40
editable: [bump.c]

builds:
  trial:
    sources: [trial.c, bump.c]
    without: [heap.c]
  words:
    like: trial
    sources: [Words.swift, words_main.c, bump.c]

cases:
  roomy:
    fixed:
      - "0 1024\na 4 1\na 4 5\na 8 8\na 64 3\n"
      - "3 1024\na 4 4\na 16 1\na 256 10\n"
    patterns: ['1?[0-9]{2} 1024\n(a (4|8|16|32) [1-3][0-9]?\n){11}']
    count: 6
  refusals:
    fixed:
      - "0 256\na 4 257\na 4 100\na 4 200\na 4 20\n"
      - "0 256\na 0 8\na 1 8\na 2 8\na 12 8\na 7 8\na 4 8\n"
      - "0 256\na 4 8\na 4 4294967295\na 8 4294967288\na 4 4000000000\na 4 2147483648\na 2147483648 8\na 4 8\n"
      - "1 100\na 128 1\na 64 40\na 4 98\na 4 1\n"
      - "0 64\na 4 65\na 4 64\na 4 1\n"
    patterns:
      - '1?[0-9]{2} [2-5][0-9]{2}\n(a (4|8|16|64|24) [1-9][0-9]?\n){20}(a (4|8) [1-9]\n){12}'
    count: 8
  rounds:
    fixed:
      - "0 256\na 4 200\ne\na 4 200\n"
      - "0 256\na 4 40\na 4 40\nf 1\na 4 40\nf 0\na 4 40\n"
      - "0 256\na 4 40\nn\na 4 40\ne\nn\na 4 200\na 4 200\ne\na 4 200\n"
    patterns:
      - '1?[0-9]{2} [3-6][0-9]{2}\n(((a (4|8|32) [1-9][0-9]\n){1,2}(f [0-9]\n|n\n)){6}e\na 4 2[0-7][0-9]\ne\n){3}'
    count: 6
  lines:
    build: words
    fixed: ["every byte has an owner\n"]
    patterns: ['([a-z]{1,9}( [a-z]{1,9}){3,6}\n){30}']
    count: 3

checks:
  aligned:
    claim: its blocks are aligned, inside the arena and apart
    that:
      - prints: { cases: roomy }
    advice: The top of trial.c explains the input. Each line of output is one request and its verdict.
    hints:
      - Keep the address of the first unused byte. A block starts there, or a little later.
      - Work with the address as a uintptr_t. The arena itself may start at an odd one.
      - The padding up to the next multiple of a power of two is `-address & (alignment - 1)`.
  refuses:
    claim: it refuses what it cannot give, and carries on
    needs: [aligned]
    that:
      - prints: { cases: refusals }
    advice: A block must fit together with its padding, whatever its size, and a refusal must change nothing.
    hints:
      - Do every test first, and change your variables and *result only when all have passed.
      - What does your test for room do when the size is 4294967295, or when the padding alone passes the end?
      - Compare the padding with `end - next`, then the size with what is left. A power of two has `(n & (n - 1)) == 0`, but so has 0.
  reuses:
    claim: it reuses the arena once every block is free
    needs: [aligned]
    that:
      - prints: { cases: rounds }
    advice: The arena may be used again when the last block has come back, and no sooner.
    hints:
      - You do not need to know which blocks are in use, only whether any is.
      - Count up for each block that you hand out, and down for each that comes back. A refusal and NULL are neither.
  swift:
    claim: the Swift program runs on it, line after line
    build: words
    needs: [reuses]
    that:
      - prints: { cases: lines }
    advice: Swift stops with a trap when an allocation fails.

goals:
  - { title: Hand out aligned blocks, points: 1, checks: [aligned] }
  - { title: Refuse safely, points: 2, checks: [refuses] }
  - { title: Use the arena again, points: 2, checks: [swift] }

failures:
  starter: { check: aligned, says: "refused, but there is room" }
  wrong/one-block-for-all: { check: aligned, says: overlaps a block in use }
  wrong/larger-arena: { check: aligned, says: not inside the arena }
  wrong/pasted-board-heap: { check: aligned, says: not inside the arena }
  wrong/aligns-the-offset: { check: aligned, says: not aligned }
  wrong/sum-wraps: { check: refuses, says: not inside the arena }
  wrong/forgets-the-padding: { check: refuses, says: not inside the arena }
  wrong/any-alignment: { check: refuses, says: should be EINVAL }
  wrong/never-frees: { check: reuses, says: "refused, but there is room" }
  wrong/frees-too-soon: { check: reuses, says: overlaps a block in use }
  wrong/counts-null: { check: reuses, says: overlaps a block in use }
