var padding = InlineArray<20000, UInt8>(repeating: 1)

@inline(never)
func trace(sensor: UInt32, millivolts: Int32) {
    padding[Int(sensor % 20000)] &+= 1
    LED.set(on: padding[0] == 0)
    Serial.write("trace: sensor ")
    Serial.write(decimal: sensor)
    Serial.write(" reads ")
    Serial.write(decimal: millivolts)
    Serial.write(" mV\n")
}
