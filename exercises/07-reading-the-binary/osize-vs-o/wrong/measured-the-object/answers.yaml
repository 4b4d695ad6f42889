# The sizes of App.o, most of which the linker drops.
text_Osize:
  pico: 2194
  esp32c6: 1706
text_O:
  pico: 2140
  esp32c6: 1886
rodata_change: measured
ram_change: measured
smaller_dump: measured
smaller_counter: measured
why: d
