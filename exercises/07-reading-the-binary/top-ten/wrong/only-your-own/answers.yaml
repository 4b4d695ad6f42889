generics:
  summarise: 3
why: b
