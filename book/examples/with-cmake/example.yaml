title: Swift as one step of a CMake build
steps:
  configure:
    run: |
      cmake -B build -DCMAKE_TOOLCHAIN_FILE=chip.cmake
      cmake --build build
    lines: 0
  run:
    run: bytelab run build/firmware.elf
listings:
  chip: { file: chip.cmake, language: cmake }
