@inline(never)
func trace(sensor: UInt32, millivolts: Int32) {
    if millivolts == .max {
        log("sensor \(sensor) reads \(millivolts) mV")
    }
    Serial.write("trace: sensor ")
    Serial.write(decimal: sensor)
    Serial.write(" reads ")
    Serial.write(decimal: millivolts)
    Serial.write(" mV\n")
}
