// Written this way, the program happens to be smaller with -O. That is a fair result too.

/// Writes eight upper-case hexadecimal digits, with an underscore after the first four: DEAD_BEEF.
func writeHex(_ value: UInt32) {
    var rest = value
    for position in 0..<8 {
        if position == 4 { Serial.write(UInt8(ascii: "_")) }
        let digit = UInt8(rest >> 28)
        Serial.write(digit &+ (digit < 10 ? UInt8(ascii: "0") : UInt8(ascii: "A") - 10))
        rest <<= 4
    }
}

/// Writes eight binary digits, the highest first: 00101010.
func writeBinary(_ value: UInt8) {
    var rest = value
    for _ in 0..<8 {
        Serial.write(rest >= 0x80 ? UInt8(ascii: "1") : UInt8(ascii: "0"))
        rest <<= 1
    }
}
