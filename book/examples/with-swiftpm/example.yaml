title: One package for the desktop and the chip
steps:
  build:
    run: |
      CPU_FLAGS='{cpu}' swift build -q -c release --triple {triple} --product Firmware
      ld.lld -T memory.ld --gc-sections board/*.o .build/{triple}/release/libFirmware.a libgcc.a -o firmware.elf
      echo C | bytelab run firmware.elf
  desktop:
    run: |
      swift build -q -c release --product Desktop
      echo C | .build/release/Desktop
