// One routine that cannot be unrolled, so the levels have almost nothing to disagree about.

func writeHex(_ value: UInt32) {
    write(value >> 16, digits: 4, bitsEach: 4)
    Serial.write(UInt8(ascii: "_"))
    write(value, digits: 4, bitsEach: 4)
}

func writeBinary(_ value: UInt8) {
    write(UInt32(value), digits: 8, bitsEach: 1)
}

@inline(never)
private func write(_ value: UInt32, digits: UInt32, bitsEach: UInt32) {
    if digits > 1 { write(value &>> bitsEach, digits: digits &- 1, bitsEach: bitsEach) }
    let digit = UInt8(truncatingIfNeeded: value & (1 &<< bitsEach &- 1))
    Serial.write(digit &+ (digit < 10 ? 48 : 55))
}
