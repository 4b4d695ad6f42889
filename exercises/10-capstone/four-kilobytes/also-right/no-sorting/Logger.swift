@inline(never)
func put(nameOf sensor: UInt8) {
    put(sensor == UInt8(ascii: "t") ? "temperature" : sensor == UInt8(ascii: "h") ? "humidity" : "pressure")
}

@inline(never)
func put(_ label: StaticString, _ value: Int, of sensor: UInt8) {
    put(label)
    put(sensor == UInt8(ascii: "t") ? "~1 C" : sensor == UInt8(ascii: "h") ? "~0 %" : "~2 hPa", value)
}

/// Each entry holds a value above its sensor's letter. When it is full, all of them move down.
struct Log {
    var entries = InlineArray<32, Int>(repeating: 0)
    var count = 0
    var accepted = 0

    func sensor(at index: Int) -> UInt8 { UInt8(truncatingIfNeeded: entries[index]) }
    func value(at index: Int) -> Int { entries[index] >> 8 }

    @inline(never)
    mutating func record(_ sensor: UInt8, _ value: Int, isValid: Bool) {
        guard isValid else {
            put(nameOf: sensor)
            return put(" out of range: ~0\n", value)
        }
        if count == 32 {
            for index in 1..<32 { entries[index - 1] = entries[index] }
            count = 31
        }
        entries[count] = value << 8 | Int(sensor)
        count &+= 1
        accepted &+= 1
    }

    /// What a sort would put at `rank`: the greatest value with no more than `rank` below it.
    @inline(never)
    func value(ranked rank: Int, of wanted: UInt8) -> Int {
        var best = Int.min
        for one in 0..<count where sensor(at: one) == wanted {
            var below = 0
            for other in 0..<count where sensor(at: other) == wanted && value(at: other) < value(at: one) {
                below &+= 1
            }
            if below <= rank { best = max(best, value(at: one)) }
        }
        return best
    }

    func summarise(_ wanted: UInt8) {
        var (found, sum) = (0, 0)
        for index in 0..<count where sensor(at: index) == wanted {
            found &+= 1
            sum &+= value(at: index)
        }
        put(nameOf: wanted)
        if found == 0 { return put(": no readings\n") }
        let mean = Int((2 &* sum.magnitude &+ found.magnitude) / (2 &* found.magnitude))
        put(": count ~0", found)
        put(", min ", value(ranked: 0, of: wanted), of: wanted)
        put(", median ", value(ranked: found / 2, of: wanted), of: wanted)
        put(", max ", value(ranked: found, of: wanted), of: wanted)
        put(", mean ", sum < 0 ? -mean : mean, of: wanted)
        put("\n")
    }

    func dump() {
        crc = ~0
        for index in 0..<count {
            put("#~0 ", accepted &- count &+ index &+ 1)
            put(nameOf: sensor(at: index))
            put(" ", value(at: index), of: sensor(at: index))
            put("\n")
        }
        let sum = ~crc
        put("crc ")
        Serial.write(hex: sum)
        put("\n")
    }
}
