# Every line that says "specialized" is counted as the same generic.
generics:
  summarise: 9
why: b
