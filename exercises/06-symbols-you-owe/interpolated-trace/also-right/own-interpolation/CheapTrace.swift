/// Keeps the \(...) syntax, but sends each piece as the compiler hands it over.
struct Streamed: ExpressibleByStringInterpolation, StringInterpolationProtocol {
    init(stringLiteral text: StaticString) { Serial.write(text) }
    init(stringInterpolation: Streamed) {}
    init(literalCapacity: Int, interpolationCount: Int) {}

    func appendLiteral(_ text: StaticString) { Serial.write(text) }
    func appendInterpolation(_ value: UInt32) { Serial.write(decimal: value) }
    func appendInterpolation(_ value: Int32) { Serial.write(decimal: value) }
}

func trace(sensor: UInt32, millivolts: Int32) {
    let _: Streamed = "trace: sensor \(sensor) reads \(millivolts) mV\n"
}
