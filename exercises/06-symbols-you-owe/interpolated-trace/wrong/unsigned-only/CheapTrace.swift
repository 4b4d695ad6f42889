func trace(sensor: UInt32, millivolts: Int32) {
    Serial.write("trace: sensor ")
    Serial.write(decimal: sensor)
    Serial.write(" reads ")
    Serial.write(decimal: UInt32(bitPattern: millivolts))
    Serial.write(" mV\n")
}
