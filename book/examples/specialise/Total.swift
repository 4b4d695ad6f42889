@inline(never) // keeps the copies apart from main, so that you can see them
func total<Sample: FixedWidthInteger>(of count: UInt32, as type: Sample.Type) -> Sample {
    var sum: Sample = 0
    for _ in 0..<count {
        sum &+= Sample(truncatingIfNeeded: Serial.readDecimal())
    }
    return sum
}

@main
struct Totals {
    static func main() {
        let small = total(of: Serial.readDecimal(), as: UInt8.self)
        let large = total(of: Serial.readDecimal(), as: UInt64.self)
        Serial.write(hex: UInt32(small) ^ UInt32(large >> 32))
    }
}
