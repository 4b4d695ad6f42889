title: The smallest program
order: 1
minutes: 1
editable: [small.c]
builds:
  yours: { sources: [small.c] }
checks:
  works:
    claim: it prints one dot
    that: [says: { output: "." }]
goals:
  - { title: Work, points: 2, checks: [works] }
ranked_if: works
