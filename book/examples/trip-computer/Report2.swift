func report(metres: UInt32, tenths: UInt32) {
    Serial.write(decimal: metres)
    Serial.write(" m at ")
    Serial.write(decimal: tenths / 10)
    Serial.write(".")
    Serial.write(decimal: tenths % 10)
    Serial.write(" km/h\n")
}
