// What the logger knows about each kind of sensor.

class Sensor {
    let letter: UInt8
    let name: String
    let range: ClosedRange<Int>

    init(letter: UInt8, name: String, range: ClosedRange<Int>) {
        self.letter = letter
        self.name = name
        self.range = range
    }

    /// A value with its unit, for people.
    func format(_ value: Int) -> String { "\(value)" }

    func summarise(_ values: [Int]) -> Summary { Summary(of: values) }
}

/// Counts in tenths of a degree.
final class Thermometer: Sensor {
    init() { super.init(letter: UInt8(ascii: "t"), name: "temperature", range: -400...850) }

    override func format(_ value: Int) -> String {
        "\(value < 0 ? "-" : "")\(abs(value) / 10).\(abs(value) % 10) C"
    }

    override func summarise(_ values: [Int]) -> Summary { Summary(of: values.map { Int16($0) }) }
}

final class Hygrometer: Sensor {
    init() { super.init(letter: UInt8(ascii: "h"), name: "humidity", range: 0...100) }

    override func format(_ value: Int) -> String { "\(value) %" }
}

/// Counts in pascals, and shows hectopascals.
final class Barometer: Sensor {
    init() { super.init(letter: UInt8(ascii: "p"), name: "pressure", range: 30_000...110_000) }

    override func format(_ value: Int) -> String {
        "\(value / 100).\(value / 10 % 10)\(value % 10) hPa"
    }
}
