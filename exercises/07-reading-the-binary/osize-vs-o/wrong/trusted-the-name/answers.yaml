text_Osize:
  pico: 820
  esp32c6: 864
text_O:
  pico: 856
  esp32c6: 960
rodata_change: -16
ram_change: 0
smaller_dump: -Osize
smaller_counter: -Osize
why: d
