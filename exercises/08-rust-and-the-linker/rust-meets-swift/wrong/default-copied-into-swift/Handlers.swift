// What the display does with the decoder's news.

// @_cdecl gives each the name and the calling convention that decoder.h promises.
@_cdecl("on_reading")
public func show(_ reading: Reading) {
    Serial.write("#")
    Serial.write(decimal: UInt32(reading.sequence))
    Serial.write(" channel ")
    Serial.write(reading.channel)
    Serial.write(" = ")
    Serial.write(decimal: reading.value)
    Serial.write("\n")
}

@_cdecl("on_bad_byte")
public func showBadByte(_ byte: UInt8) {
    Serial.write("did not expect byte ")
    Serial.write(decimal: UInt32(byte))
    Serial.write("\n")
}

@_cdecl("on_overflow")
public func showOverflow(_ channel: UInt8) {
    Serial.write("unhandled error\n")
}
