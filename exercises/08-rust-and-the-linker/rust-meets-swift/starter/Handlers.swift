// What the display does with the decoder's news.

func show(_ reading: Reading) {
    Serial.write("#")
    Serial.write(decimal: UInt32(reading.sequence))
    Serial.write(" channel ")
    Serial.write(reading.channel)
    Serial.write(" = ")
    Serial.write(decimal: reading.value)
    Serial.write("\n")
}

func showBadByte(_ byte: UInt8) {
    Serial.write("did not expect byte ")
    Serial.write(decimal: UInt32(byte))
    Serial.write("\n")
}
