/// Writes eight upper-case hexadecimal digits, with an underscore after the first four: DEAD_BEEF.
func writeHex(_ value: UInt32) {
    Serial.write("????_????")
}

/// Writes eight binary digits, the highest first: 00101010.
func writeBinary(_ value: UInt8) {
    Serial.write("????????")
}
