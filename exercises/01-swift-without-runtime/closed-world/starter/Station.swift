// The station's records, and a main that takes their values from the serial port.

struct Wind {
    var speed: UInt8
    var bearing: UInt16
}

struct Weather {
    var celsius: Int16
    var humidity: UInt8
    var wind: Wind
}

struct Battery {
    var millivolts: UInt16
    var charging: Bool
    var uptime: UInt32
}

enum Style {
    case log, json
}

@main
struct Station {
    static func main() {
        let reporter = makeReporter(style: Serial.read() == UInt8(ascii: "J") ? .json : .log)
        while true {
            switch Serial.read() {
            case UInt8(ascii: "w"):
                // The thermometer counts from 40 below zero.
                let celsius: Int16 = next() - 40
                let humidity: UInt8 = next()
                let wind = Wind(speed: next(), bearing: next())
                reporter.report(Weather(celsius: celsius, humidity: humidity, wind: wind))
            case UInt8(ascii: "b"):
                reporter.report(Battery(millivolts: next(), charging: next() != 0, uptime: next()))
            default:
                continue
            }
        }
    }

    private static func next<Value: FixedWidthInteger>() -> Value {
        Value(truncatingIfNeeded: Serial.readDecimal())
    }
}
