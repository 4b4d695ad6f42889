// Each piece goes out as soon as it is known, so the line is never held anywhere.
func trace(sensor: UInt32, millivolts: Int32) {
    Serial.write("trace: sensor ")
    Serial.write(decimal: sensor)
    Serial.write(" reads ")
    Serial.write(decimal: millivolts)
    Serial.write(" mV\n")
}
