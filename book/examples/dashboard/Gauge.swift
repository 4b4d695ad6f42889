@inline(never)
func drawGauge<Value: FixedWidthInteger>(
    _ label: StaticString, _ value: Value, from low: Value, to high: Value
) {
    let step = (high - low) / 20
    let lit = (min(max(value, low), high) - low) / step
    Serial.write(label)
    for position in 0..<20 {
        Serial.write(position < lit ? "#" : position % 5 == 0 ? "|" : ".")
    }
    Serial.write(value < low || value > high ? " out of range\n" : "\n")
}
