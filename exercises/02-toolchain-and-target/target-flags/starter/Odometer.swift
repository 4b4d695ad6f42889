// Reads how often the wheel has turned since the last report, and shows the distance so far.

struct Unit {
    let name: StaticString
    let millimetresPerHundredth: UInt32
}

#if METRIC
let unit = Unit(name: "km", millimetresPerHundredth: 10_000)
#else
let unit = Unit(name: "miles", millimetresPerHundredth: 16_093)
#endif

struct Trip {
    private var hundredths: UInt32 = 0
    private var spareMillimetres: UInt32 = 0

    mutating func add(turns: UInt32) {
        let millimetres = spareMillimetres + turns * wheel_millimetres()
        hundredths += millimetres / unit.millimetresPerHundredth
        spareMillimetres = millimetres % unit.millimetresPerHundredth
    }

    func show() {
        Serial.write(decimal: hundredths / 100)
        Serial.write(hundredths % 100 < 10 ? ".0" : ".")
        Serial.write(decimal: hundredths % 100)
        Serial.write(" ")
        Serial.write(unit.name)
        Serial.write("\n")
    }
}

@main
struct Odometer {
    static func main() {
        var trip = Trip()
        while true {
            trip.add(turns: Serial.readDecimal())
            trip.show()
        }
    }
}
