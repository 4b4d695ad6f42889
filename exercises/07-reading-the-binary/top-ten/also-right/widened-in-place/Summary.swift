// The smallest change: one element type for the array.
func summarise<Sample: FixedWidthInteger>(_ type: Sample.Type, count: Int) {
    var samples: [Int64] = []
    for _ in 0..<count {
        samples.append(Int64(Sample(truncatingIfNeeded: Serial.readDecimal())))
    }
    samples.sort()
    report("least ", Int64(samples[0]))
    report(", median ", Int64(samples[count / 2]))
    report(", greatest ", Int64(samples[count - 1]))
    Serial.write("\n")
}
