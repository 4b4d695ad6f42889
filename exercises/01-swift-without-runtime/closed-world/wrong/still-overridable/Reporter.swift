// Mirror is gone, but the generic method can still be overridden.
protocol Record {
    func write(asJSON: Bool)
}

extension Weather: Record {
    func write(asJSON: Bool) { Serial.write(decimal: Int(celsius)) }
}

extension Battery: Record {
    func write(asJSON: Bool) { Serial.write(decimal: uptime) }
}

class Reporter {
    func report<R: Record>(_ record: R) { record.write(asJSON: false) }
}

class JSONReporter: Reporter {
    override func report<R: Record>(_ record: R) { record.write(asJSON: true) }
}

func makeReporter(style: Style) -> Reporter {
    style == .json ? JSONReporter() : Reporter()
}
