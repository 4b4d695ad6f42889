// ANCHOR: classes
class Checksum {
    var value: UInt8 = 0

    final func add<Number: FixedWidthInteger>(_ number: Number) {
        withUnsafeBytes(of: number) { for byte in $0 { mix(byte) } }
    }

    func mix(_ byte: UInt8) { value &+= byte }
}

class XORChecksum: Checksum {
    override func mix(_ byte: UInt8) { value ^= byte }
}
// ANCHOR_END: classes

// ANCHOR: fields
protocol Summable {
    func addFields(to checksum: Checksum)
}

struct Settings {
    var volume: UInt8
    var frequency: UInt32
}

extension Settings: Summable {
    func addFields(to checksum: Checksum) {
        checksum.add(volume)
        checksum.add(frequency)
    }
}

func seal(_ record: some Summable, with checksum: Checksum) -> UInt8 {
    record.addFields(to: checksum)
    return checksum.value
}
// ANCHOR_END: fields

@main
struct Sums {
    static func main() {
        while true {
            let checksum = Serial.readDecimal() == 0 ? Checksum() : XORChecksum()
            let settings = Settings(volume: 7, frequency: Serial.readDecimal())
            Serial.write(decimal: UInt32(seal(settings, with: checksum)))
            Serial.write("\n")
        }
    }
}
