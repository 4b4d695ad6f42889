# Secret answer.
text_lives_in: flash
