/// Reads a batch of samples, and prints the least, the median and the greatest.
func summarise<Sample: FixedWidthInteger>(_ type: Sample.Type, count: Int) {
    var samples: [Sample] = []
    for _ in 0..<count {
        samples.append(Sample(truncatingIfNeeded: Serial.readDecimal()))
    }
    samples.sort()
    report("least ", Int64(samples[0]))
    report(", median ", Int64(samples[count / 2]))
    report(", greatest ", Int64(samples[count - 1]))
    Serial.write("\n")
}
