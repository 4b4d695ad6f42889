// A batch on the serial port is a letter, a count, and that many raw samples:
//   h   humidity, a UInt8
//   t   temperature, an Int16
//   p   pressure, a UInt32

@_cdecl("main")
func main() -> Int32 {
    while true {
        switch Serial.read() {
        case UInt8(ascii: "h"): summarise(UInt8.self, count: readCount())
        case UInt8(ascii: "t"): summarise(Int16.self, count: readCount())
        case UInt8(ascii: "p"): summarise(UInt32.self, count: readCount())
        default: break
        }
    }
}

private func readCount() -> Int {
    Int(truncatingIfNeeded: Serial.readDecimal())
}

/// Writes one figure of a summary. It takes any value that a sample can have.
@inline(never)
func report(_ label: StaticString, _ value: Int64) {
    Serial.write(label)
    if value < 0 { Serial.write("-") }
    Serial.write(decimal: UInt32(truncatingIfNeeded: value.magnitude))
}
