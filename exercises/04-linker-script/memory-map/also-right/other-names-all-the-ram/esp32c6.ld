ENTRY(_start)
MEMORY
{
  RAM : org = 0x40800000, len = 0x40880000 - 0x40800000
  FLASH : org = 0x42000000, len = 4M
}
INCLUDE layout.ld
