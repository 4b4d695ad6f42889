/// The rain of the last 24 hours, in tenths of a millimetre.
struct Day {
    var hours = InlineArray<24, UInt32>(repeating: 0)

    var total: UInt32 { hours.indices.reduce(0) { $0 + hours[$1] } }
}

/// The record to beat. Its hourly rain is read when it is first needed, after the first day's.
var wettest = Day(hours: InlineArray(repeating: Serial.readDecimal()))

@_cdecl("main")
func main() -> Int32 {
    while true {
        var today = Day()
        let hoursOfRain = Serial.readDecimal()
        for hour in 0..<Int(hoursOfRain) {
            today.hours[hour] = Serial.readDecimal()
        }
        if today.total > wettest.total { wettest = today }
        print(today.total / hoursOfRain)
    }
}
