text_lives_in:
