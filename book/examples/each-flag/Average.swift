@inline(never)
func average(sum: UInt32, count: UInt32) -> UInt32 {
    sum / count
}

@main
struct Average {
    static func main() {
        Serial.write(decimal: average(sum: Serial.readDecimal(), count: Serial.readDecimal()))
        Serial.write("\n")
    }
}
