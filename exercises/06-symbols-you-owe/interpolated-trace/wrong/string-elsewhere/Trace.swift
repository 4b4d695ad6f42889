var lastSensor = ""

@inline(never)
func trace(sensor: UInt32, millivolts: Int32) {
    lastSensor = "the sensor that was read last is \(sensor)"
    LED.set(on: lastSensor.isEmpty)
    Serial.write("trace: sensor ")
    Serial.write(decimal: sensor)
    Serial.write(" reads ")
    Serial.write(decimal: millivolts)
    Serial.write(" mV\n")
}
