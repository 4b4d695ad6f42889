func drawGauge<Value: FixedWidthInteger>(
    _ label: StaticString, _ value: Value, from low: Value, to high: Value
) {
    drawBar(label, Int(value), from: Int(low), to: Int(high))
}

@inline(never)
private func drawBar(
    _ label: StaticString, _ value: Int, from low: Int, to high: Int
) {
    let step = (high - low) / 20
    let lit = (min(max(value, low), high) - low) / step
    Serial.write(label)
    for position in 0..<20 {
        Serial.write(position < lit ? "#" : position % 5 == 0 ? "|" : ".")
    }
    Serial.write(value < low || value > high ? " out of range\n" : "\n")
}
