# What the emulator stops on. Each id is a FaultKind.

- id: boot
  title: The chip cannot start this image
  cause: >-
    The boot ROM looks at fixed addresses. The Pico needs the 256 bytes of boot2, with their checksum,
    at the start of flash and the vector table right after them. The ESP32-C6 needs its two magic
    words there, and then code. Nothing refers to these, so `--gc-sections` drops them unless told not
    to.
  fix: >-
    Run `bytelab size` on the ELF and see what comes first in flash. Put those sections first in the
    script, inside `KEEP(...)`, and check that `_estack` is the top of RAM.

- id: block_in_reset
  title: A peripheral was used while it was held in reset
  cause: A block that is in reset ignores writes, and most of the Pico's blocks start out that way.
  fix: >-
    Clear its reset bit and wait until the chip reports that it is ready. If you wrote the reset
    handler, check that it calls `chip_init` before `main`.

- id: unclocked
  title: A peripheral was used without its clock
  cause: A block with no clock, or one that is not enabled, does nothing. Code that waits for it hangs.
  fix: Start its clock and enable it before the first use. `chip_init` does so for the board's drivers.

- id: wrong_baud
  title: The serial port is set to the wrong speed or format
  cause: >-
    The other end expects 115200 baud, 8 data bits and no parity, and would show rubbish. The speed is
    the port's clock over a divisor, so either can be at fault.
  fix: Set up the clocks first, then work out the divisor from the clock that the port really gets.

- id: pin_not_routed
  title: The signal does not reach its pin
  cause: Each pin can serve several peripherals, and is connected to only the one that it is set to.
  fix: Check the pin's number, select its function, and enable its output before you use it.

- id: peripheral_misuse
  title: A peripheral was driven in a way that loses data
  cause: Hardware is slower than the processor and does not make it wait. A full queue drops what it is sent.
  fix: Read the status register, through a `volatile` pointer, until the peripheral is ready.

- id: watchdog
  title: A watchdog reset the chip
  cause: >-
    A watchdog restarts the chip unless the program feeds it in time. On the ESP32-C6 several are
    already running at boot, and no bootloader has stopped them for you.
  fix: >-
    Stop or feed every one: the timer group's, the low-power one and the super watchdog. Each ignores
    writes until its key is in its write-protect register.

- id: illegal_instruction
  title: The processor met an instruction that it does not have
  cause: >-
    An object or a library was built for a larger core, such as a Cortex-M4 or a RISC-V with floating
    point, and linkers often let that pass. Or a bad pointer led the processor into data.
  fix: >-
    Build every file with `-mcpu=cortex-m0plus -mfloat-abi=soft` or `-march=rv32imac -mabi=ilp32`.
    Check each object with `readelf -A`, because the finished ELF can hide the odd one.

- id: unaligned
  title: A value was read or written at an unaligned address
  cause: >-
    The Cortex-M0+ reads a word only at a multiple of 4. This happens when a byte pointer is cast to a
    wider type, when `.data` follows an odd number of bytes in flash, or when an allocator ignores
    alignment.
  fix: >-
    Go byte by byte wherever an address may be odd; Swift has `loadUnaligned` for that. Start-up code
    may copy and clear whole words only if the script has `. = ALIGN(4);` at both ends of each section.

- id: stack_overflow
  title: The stack outgrew its space
  cause: >-
    It grows down from the top of RAM towards the globals, and no linker or `size` counts it. Large
    local arrays, copies of large structs and deep recursion use it up.
  fix: >-
    Turn recursion into a loop, pass large values by pointer or `inout`, and shrink local buffers.
    `bytelab run` reports how deep the stack went.

- id: bad_address
  title: The program used an address where that cannot work
  cause: >-
    The pointer was null or rubbish, or the store went to flash. Rubbish can come from an overrun
    buffer, or from a function whose two sides disagree on its signature. Otherwise suspect what ran
    before `main`: `.data` not copied, `.bss` not cleared, a `.got` or `.sdata` outside those
    ranges, or a linker symbol read without `&`.
  fix: >-
    Find where that function got the address. If you changed the script or the start-up code, run
    `bytelab size` on the ELF: each section in RAM must lie in a range that is copied or cleared, and
    `.data` must load from flash (`AT> FLASH`).

- id: ram_limit
  title: The program used RAM beyond what it is allowed
  cause: >-
    The linker checks only static data. The stack and the heap go wherever their symbols point, and
    may still point into the part that was taken away.
  fix: >-
    Write `_estack = ORIGIN(RAM) + LENGTH(RAM);` so that it follows the region, and look for other
    fixed addresses.

- id: unmodelled_register
  title: The program used a part of the chip that the emulator lacks
  cause: >-
    The emulator has the peripherals that the course uses, and stops instead of guessing at others. A
    mistyped base address or offset ends here too.
  fix: Check the address against `registers.h`. If it is right, this program needs a real board.

- id: trap
  title: The program stopped itself, because a run-time check failed
  cause: >-
    Swift traps, with no message in an optimised build, on overflow, an index out of range, a `nil`
    that is unwrapped, a conversion that does not fit, a failed `precondition` or a full heap.
  fix: >-
    Look on that line for arithmetic, a subscript or a `!`. Where wrapping is meant, use `&+`, `&-`,
    `&*` and `truncatingIfNeeded:`.

- id: endless_wait
  title: The program waits for a status bit that never comes
  cause: >-
    Nothing that is running will change that register, so a board would hang here too. Usually a
    step of the set-up is missing, or the loop tests the wrong bit or the wrong way round.
  fix: >-
    Look up in the data sheet what changes the bit, and check that the program does all of that before
    the loop. Then check the loop's mask and its `!`.

- id: unwired_pin
  title: The program waits for a pin that nothing drives
  cause: >-
    The emulator has no button or sensor. An input reads 1 with its pull-up and otherwise 0, and never
    changes.
  fix: >-
    Take the input from the serial port, or run this on a real board. If the pin should have that
    level already, check its number, its pull-up and that its input is enabled.
