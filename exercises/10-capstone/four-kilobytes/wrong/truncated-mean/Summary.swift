/// The statistics of some samples. Every sample fits an Int, so nothing here is generic.
struct Summary {
    private var sorted = InlineArray<32, Int>(repeating: 0)
    private var sum = 0
    private(set) var count = 0

    /// Keeps the samples in order as they come. For so few, the library's sort is not worth its size.
    mutating func add(_ sample: Int) {
        var place = count
        while place > 0 && sorted[place - 1] > sample {
            sorted[place] = sorted[place - 1]
            place -= 1
        }
        sorted[place] = sample
        sum += sample
        count += 1
    }

    var lowest: Int { sorted[0] }
    var highest: Int { sorted[count - 1] }
    var median: Int { sorted[count / 2] }

    var mean: Int { sum / count }
}
