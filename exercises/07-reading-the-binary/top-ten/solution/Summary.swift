/// Only the conversion depends on the type, so only the conversion is generic.
func summarise<Sample: FixedWidthInteger>(_ type: Sample.Type, count: Int) {
    summarise(count: count) { raw in Int64(Sample(truncatingIfNeeded: raw)) }
}

/// An Int64 holds every sample of all three types, so the array and its sort are compiled once.
/// Without @inline(never), the optimiser could copy this back into each caller.
@inline(never)
private func summarise(count: Int, convert: (UInt32) -> Int64) {
    var samples: [Int64] = []
    for _ in 0..<count {
        samples.append(convert(Serial.readDecimal()))
    }
    samples.sort()
    report("least ", samples[0])
    report(", median ", samples[count / 2])
    report(", greatest ", samples[count - 1])
    Serial.write("\n")
}
