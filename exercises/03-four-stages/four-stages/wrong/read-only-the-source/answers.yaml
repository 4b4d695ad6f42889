log_parcel: main.i
repeat_label: main.s
print_test_page: firmware.elf
undefined:
  pico: [chute_count, luhn_digit, print_test_page, serial_read_decimal, serial_write_decimal, serial_write_text]
  esp32c6: [chute_count, luhn_digit, print_test_page, serial_read_decimal, serial_write_decimal, serial_write_text]
destination: c
