text_Osize:
  pico: 964
  esp32c6: 1,016
text_O:
  pico: 896 bytes
  esp32c6: 0x3F4
rodata_change: -16
ram_change: 0
smaller_dump: -O
smaller_counter: -O
why: d
