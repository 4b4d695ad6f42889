text_Osize:
  pico: 684
  esp32c6: 720
text_O:
  pico: 684
  esp32c6: 748
rodata_change: -16
ram_change: 0
smaller_dump: 
  pico: O # a tie
  esp32c6: Osize
smaller_counter: O
why: D
