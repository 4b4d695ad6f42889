title: Say hello
order: 1
minutes: 1
editable: [hello.c, answers.yaml]
builds:
  yours: { sources: [main.c, hello.c] }
questions:
  text_lives_in:
    how: Think of what survives without power.
    expect: { choice: { right: [flash], wrong: { ram: RAM forgets. } } }
checks:
  greets:
    claim: it says hello
    that: [says: { output: "hello\n" }]
  answers:
    claim: you know where the text is
    that: [answers: [text_lives_in]]
goals:
  - { title: Greet, points: 3, checks: [greets] }
  - { title: Explain, points: 1, checks: [answers] }
