set(TRIPLE armv6m-none-none-eabi)
set(CPU_FLAGS -mcpu=cortex-m0plus -mfloat-abi=soft)

set(CMAKE_SYSTEM_NAME Generic) # no operating system
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY) # so CMake's test programs cannot be linked
set(CMAKE_C_COMPILER clang)
set(CMAKE_ASM_COMPILER clang)
