// The board, for Swift: thin wrappers round the C functions of board.h. Nothing here allocates.

/// The LED on the board.
enum LED {
    static func set(on: Bool) { led_set(on) }
    static func on() { led_set(true) }
    static func off() { led_set(false) }
}

/// The serial port. Bytes pass unchanged, and nothing adds a newline.
enum Serial {
    /// Whether `read()` would return at once.
    static var hasByte: Bool { serial_has_byte() }

    /// Waits for the next byte.
    static func read() -> UInt8 { serial_read_byte() }

    /// Skips to the next digit, then reads a number and the one byte that ends it.
    static func readDecimal() -> UInt32 { serial_read_decimal() }

    static func write(_ byte: UInt8) { serial_write_byte(byte) }

    /// Writes a string literal straight from flash.
    static func write(_ text: StaticString) {
        var next = text.utf8Start
        let end = next + text.utf8CodeUnitCount
        while next != end {
            serial_write_byte(next.pointee)
            next += 1
        }
    }

    static func write(decimal value: UInt32) { serial_write_decimal(value) }

    static func write(decimal value: Int32) {
        if value < 0 { write("-") }
        serial_write_decimal(value.magnitude)
    }

    /// `Int` has 32 bits on both chips.
    static func write(decimal value: Int) { write(decimal: Int32(truncatingIfNeeded: value)) }

    /// Writes eight lower-case digits, with no 0x.
    static func write(hex value: UInt32) { serial_write_hex(value) }
}

/// The chip's timer.
enum Clock {
    /// Wraps round every 71 minutes, so subtract two readings with `&-`.
    static var microseconds: UInt32 { timer_micros() }

    static func sleep(milliseconds: UInt32) { timer_sleep_ms(milliseconds) }
}
