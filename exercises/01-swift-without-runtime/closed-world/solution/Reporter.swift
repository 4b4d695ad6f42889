/// Stands in for Mirror: each record lists its own fields, so the names are ordinary literals and
/// the compiler knows the type of every value.
protocol Record {
    func describe(to reporter: Reporter)
}

extension Wind: Record {
    func describe(to reporter: Reporter) {
        reporter.field("speed", speed)
        reporter.field("bearing", bearing)
    }
}

extension Weather: Record {
    func describe(to reporter: Reporter) {
        reporter.field("celsius", celsius)
        reporter.field("humidity", humidity)
        reporter.field("wind", wind)
    }
}

extension Battery: Record {
    func describe(to reporter: Reporter) {
        reporter.field("millivolts", millivolts)
        reporter.field("charging", charging)
        reporter.field("uptime", uptime)
    }
}

/// What depends on the record's type is generic and final, so it is specialised while compiling.
/// What depends on the style is overridable and not generic, so it fits in the table of methods.
class Reporter {
    private var isFirstField = true

    final func report(_ record: some Record) {
        write(record, isNested: false)
        Serial.write("\n")
    }

    final func field(_ name: StaticString, _ value: some FixedWidthInteger) {
        startField(name)
        // Int has 32 bits here, so Int(value) would trap on a large UInt32.
        if value < 0 { Serial.write("-") }
        Serial.write(decimal: UInt32(value.magnitude))
    }

    final func field(_ name: StaticString, _ value: Bool) {
        startField(name)
        Serial.write(value ? "true" : "false")
    }

    final func field(_ name: StaticString, _ value: some Record) {
        startField(name)
        write(value, isNested: true)
    }

    private final func write(_ record: some Record, isNested: Bool) {
        open(isNested: isNested)
        isFirstField = true
        record.describe(to: self)
        close(isNested: isNested)
    }

    private final func startField(_ name: StaticString) {
        if !isFirstField { separate() }
        isFirstField = false
        label(name)
    }

    func open(isNested: Bool) { if isNested { Serial.write("(") } }
    func close(isNested: Bool) { if isNested { Serial.write(")") } }
    func separate() { Serial.write(" ") }

    func label(_ name: StaticString) {
        Serial.write(name)
        Serial.write("=")
    }
}

final class JSONReporter: Reporter {
    override func open(isNested: Bool) { Serial.write("{") }
    override func close(isNested: Bool) { Serial.write("}") }
    override func separate() { Serial.write(",") }

    override func label(_ name: StaticString) {
        Serial.write("\"")
        Serial.write(name)
        Serial.write("\":")
    }
}

func makeReporter(style: Style) -> Reporter {
    style == .json ? JSONReporter() : Reporter()
}
