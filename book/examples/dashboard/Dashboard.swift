/// The last speeds, for the trip computer.
var speeds = InlineArray<512, UInt8>(repeating: 0)

@_cdecl("main")
func main() -> Int32 {
    var round = 0
    while true {
        let speed = UInt8(truncatingIfNeeded: Serial.readDecimal())
        drawGauge("speed   ", speed, from: 0, to: 200)
        drawGauge("before  ", speeds[round], from: 0, to: 200)
        let coolant = Int16(truncatingIfNeeded: Serial.readDecimal())
        drawGauge("coolant ", coolant, from: -40, to: 120)
        let engine = UInt16(truncatingIfNeeded: Serial.readDecimal())
        drawGauge("engine  ", engine, from: 0, to: 8000)
        let trip = Int32(truncatingIfNeeded: Serial.readDecimal())
        drawGauge("trip    ", trip, from: 0, to: 500_000)
        let fuel = Int(truncatingIfNeeded: Serial.readDecimal())
        drawGauge("fuel    ", fuel, from: 0, to: 60_000)
        speeds[round] = speed
        round = (round + 1) % speeds.count
    }
}
