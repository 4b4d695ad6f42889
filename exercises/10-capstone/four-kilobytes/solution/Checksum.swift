/// The serial port, with a CRC-32 of all that goes through it. Text is written a piece at a time,
/// so no String is ever built.
struct Output {
    private var state: UInt32 = 0

    var checksum: UInt32 { ~state }

    mutating func startChecksum() { state = 0xffff_ffff }

    /// Eight rounds for each byte, in place of a table that took a quarter of the budget. That is
    /// slower, but the logger spends its time waiting for the port.
    @inline(never)
    mutating func write(byte: UInt8) {
        Serial.write(byte)
        state ^= UInt32(byte)
        for _ in 0..<8 {
            state = state & 1 == 1 ? (state >> 1) ^ 0xedb8_8320 : state >> 1
        }
    }

    @inline(never)
    mutating func write(_ text: StaticString) {
        for offset in 0..<text.utf8CodeUnitCount {
            write(byte: text.utf8Start[offset])
        }
    }

    /// Writes 1234 as 12.34 if `decimals` is 2.
    @inline(never)
    mutating func write(number: Int, decimals: Int = 0) {
        if number < 0 { write(byte: UInt8(ascii: "-")) }
        write(digits: number.magnitude, decimals: decimals)
    }

    /// Writes all but the last digit by calling itself, so it needs no buffer.
    private mutating func write(digits: UInt, decimals: Int) {
        if digits >= 10 || decimals > 0 { write(digits: digits / 10, decimals: decimals - 1) }
        if decimals == 1 { write(byte: UInt8(ascii: ".")) }
        write(byte: UInt8(ascii: "0") + UInt8(digits % 10))
    }
}
