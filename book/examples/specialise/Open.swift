// ANCHOR: classes
class Checksum {
    var value: UInt8 = 0

    func add<Number: FixedWidthInteger>(_ number: Number) {
        withUnsafeBytes(of: number) { for byte in $0 { value &+= byte } }
    }
}

class XORChecksum: Checksum {
    override func add<Number: FixedWidthInteger>(_ number: Number) {
        withUnsafeBytes(of: number) { for byte in $0 { value ^= byte } }
    }
}
// ANCHOR_END: classes

@main
struct Sums {
    static func main() {
        let checksum = Serial.readDecimal() == 0 ? Checksum() : XORChecksum()
        checksum.add(Serial.readDecimal())
        Serial.write(decimal: UInt32(checksum.value))
    }
}
