// Takes the place of board.h when the checker compiles the decoder as the app would: with no board.
