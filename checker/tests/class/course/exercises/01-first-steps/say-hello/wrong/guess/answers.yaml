# Secret answer.
text_lives_in: ram
