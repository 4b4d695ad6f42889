// Every sample is taken for a UInt32, so temperatures lose their sign.
func summarise<Sample: FixedWidthInteger>(_ type: Sample.Type, count: Int) {
    var samples: [UInt32] = []
    for _ in 0..<count {
        samples.append(Serial.readDecimal())
    }
    samples.sort()
    report("least ", Int64(samples[0]))
    report(", median ", Int64(samples[count / 2]))
    report(", greatest ", Int64(samples[count - 1]))
    Serial.write("\n")
}
