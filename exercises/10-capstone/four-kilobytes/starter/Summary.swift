/// The statistics of one or more samples.
struct Summary {
    let lowest: Int
    let highest: Int
    /// Of an even number of samples, the upper of the two in the middle.
    let median: Int
    /// Rounded to the nearest whole number, and halves away from zero.
    let mean: Int

    init<Sample: BinaryInteger>(of samples: [Sample]) {
        let sorted = samples.sorted()
        lowest = Int(sorted[0])
        highest = Int(sorted[sorted.count - 1])
        median = Int(sorted[sorted.count / 2])

        let exact = samples.map { Double($0) }.reduce(0, +) / Double(samples.count)
        mean = Int(exact < 0 ? exact - 0.5 : exact + 0.5)
    }
}
