// The arrays keep their three types, but the sort is compiled for one.
func summarise<Sample: FixedWidthInteger>(_ type: Sample.Type, count: Int) {
    var samples: [Sample] = []
    for _ in 0..<count {
        samples.append(Sample(truncatingIfNeeded: Serial.readDecimal()))
    }
    let sorted = samples.map { Int64($0) }.sorted()
    report("least ", sorted[0])
    report(", median ", sorted[count / 2])
    report(", greatest ", sorted[count - 1])
    Serial.write("\n")
}
