cmake_minimum_required(VERSION 3.20)
project(greeter C ASM)

# The C side: in a real project, the chip maker's SDK.
add_compile_options(--target=${TRIPLE} ${CPU_FLAGS} -Os -ffreestanding -ffunction-sections -fdata-sections)
file(GLOB BOARD_SOURCES *.c *.S)

# The Swift side: one more command, whose processor flags come from the same list.
list(TRANSFORM CPU_FLAGS PREPEND "-Xcc;" OUTPUT_VARIABLE XCC_FLAGS)
set(SWIFT_SOURCES Greeter.swift Board.swift)
add_custom_command(
    OUTPUT App.o
    COMMAND swiftc -target ${TRIPLE} ${XCC_FLAGS}
        -enable-experimental-feature Embedded -wmo -parse-as-library
        -Osize -Xfrontend -function-sections
        -module-name App -import-objc-header board.h
        -c ${SWIFT_SOURCES} -o ${CMAKE_BINARY_DIR}/App.o
    DEPENDS ${SWIFT_SOURCES} board.h
    WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}
    VERBATIM)

# The link takes Swift's object like any other.
set(CMAKE_C_LINK_EXECUTABLE "ld.lld <LINK_FLAGS> <OBJECTS> <LINK_LIBRARIES> -o <TARGET>")
add_executable(firmware.elf ${BOARD_SOURCES} App.o)
target_link_options(firmware.elf PRIVATE -L${CMAKE_SOURCE_DIR} -Tmemory.ld --gc-sections)
target_link_libraries(firmware.elf ${CMAKE_SOURCE_DIR}/libgcc.a)
