/// The sensors' raw value at zero volts.
private let zero: Int32 = 2000

@_cdecl("main")
func main() -> Int32 {
    while true {
        let sensor = Serial.readDecimal()
        let raw = Int32(truncatingIfNeeded: Serial.readDecimal())
        trace(sensor: sensor, millivolts: raw &- zero)
    }
}

/// Logs a plain literal, straight from flash.
func log(_ message: StaticString) {
    Serial.write("trace: ")
    Serial.write(message)
    Serial.write("\n")
}

/// Logs any other string. Swift picks this one only when the one above will not do. If it took a
/// `String`, Swift 6.3 would pick it for a plain literal too.
@_disfavoredOverload
func log(_ message: some StringProtocol) {
    logString(String(message))
}

@inline(never)
private func logString(_ message: String) {
    Serial.write("trace: ")
    print(message)
}
