// The optimiser is switched off for these, but the answers are those of optimised code.

/// Writes eight upper-case hexadecimal digits, with an underscore after the first four: DEAD_BEEF.
@_optimize(none)
func writeHex(_ value: UInt32) {
    for position in 0..<8 {
        if position == 4 { Serial.write(UInt8(ascii: "_")) }
        let digit = UInt8(truncatingIfNeeded: value >> (28 - 4 * position)) & 0xF
        Serial.write(digit < 10 ? UInt8(ascii: "0") + digit : UInt8(ascii: "A") + digit - 10)
    }
}

/// Writes eight binary digits, the highest first: 00101010.
@_optimize(none)
func writeBinary(_ value: UInt8) {
    for position in 0..<8 {
        Serial.write(UInt8(ascii: "0") + (value >> (7 - position)) & 1)
    }
}
