/// Still one body for each type, but it asks nothing of the standard library's generics.
@inline(never)
func summarise<Sample: FixedWidthInteger>(_ type: Sample.Type, count: Int) {
    var samples = InlineArray<200, Sample>(repeating: 0)
    for filled in 0..<count {
        let sample = Sample(truncatingIfNeeded: Serial.readDecimal())
        var place = filled
        while place > 0 && samples[place - 1] > sample {
            samples[place] = samples[place - 1]
            place -= 1
        }
        samples[place] = sample
    }
    report("least ", Int64(samples[0]))
    report(", median ", Int64(samples[count / 2]))
    report(", greatest ", Int64(samples[count - 1]))
    Serial.write("\n")
}
