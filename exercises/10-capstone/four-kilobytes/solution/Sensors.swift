// The set of sensors is closed, so an enum replaces four classes and the array that held them.

enum Sensor {
    case humidity, pressure, temperature

    init?(letter: UInt8) {
        switch letter {
        case UInt8(ascii: "h"): self = .humidity
        case UInt8(ascii: "p"): self = .pressure
        case UInt8(ascii: "t"): self = .temperature
        default: return nil
        }
    }

    var name: StaticString {
        switch self {
        case .humidity: "humidity"
        case .pressure: "pressure"
        case .temperature: "temperature"
        }
    }

    var range: ClosedRange<Int> {
        switch self {
        case .humidity: 0...100
        case .pressure: 30_000...110_000
        case .temperature: -400...850
        }
    }

    /// Writes a value with its unit. The three formats differ only in where the point goes.
    func write(_ value: Int, to out: inout Output) {
        switch self {
        case .humidity:
            out.write(number: value)
            out.write(" %")
        case .pressure:
            out.write(number: value, decimals: 2)
            out.write(" hPa")
        case .temperature:
            out.write(number: value, decimals: 1)
            out.write(" C")
        }
    }
}
