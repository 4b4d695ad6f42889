# Measured with Swift 6.2.3. The level changes the code, and hardly anything else.
text_Osize:
  pico: 820
  esp32c6: 864
text_O:
  pico: 856
  esp32c6: 960
rodata_change: -16
ram_change: 0
smaller_dump: -Osize
smaller_counter: -O
why: d
