/// All zeros when new, so that filling the log with it takes almost no code.
struct Reading {
    var value = 0
    var sensor = Sensor.humidity
}

/// Keeps the latest readings in a ring: reading number n is in slot n modulo 32.
struct Logger {
    private var ring = InlineArray<32, Reading>(repeating: Reading())
    /// The readings that are kept have the numbers `dropped + 1` to `accepted`.
    private var dropped = 0
    private var accepted = 0

    private subscript(number: Int) -> Reading {
        get { ring[number & 31] }
        set { ring[number & 31] = newValue }
    }

    mutating func record(_ value: Int, from sensor: Sensor, to out: inout Output) {
        guard sensor.range.contains(value) else {
            out.write(sensor.name)
            out.write(" out of range: ")
            out.write(number: value)
            out.write("\n")
            return
        }
        accepted += 1
        self[accepted] = Reading(value: value, sensor: sensor)
        if accepted - dropped > ring.count { dropped += 1 }
    }

    mutating func clear(to out: inout Output) {
        out.write("cleared ")
        out.write(number: accepted - dropped)
        out.write("\n")
        dropped = accepted
    }

    func printSummary(to out: inout Output) {
        printSummary(of: .humidity, to: &out)
        printSummary(of: .pressure, to: &out)
        printSummary(of: .temperature, to: &out)
    }

    private func printSummary(of sensor: Sensor, to out: inout Output) {
        var summary = Summary()
        for before in dropped..<accepted where self[before + 1].sensor == sensor {
            summary.add(self[before + 1].value)
        }
        out.write(sensor.name)
        if summary.count == 0 {
            out.write(": no readings\n")
            return
        }
        out.write(": count ")
        out.write(number: summary.count)
        out.write(", min ")
        sensor.write(summary.lowest, to: &out)
        out.write(", median ")
        sensor.write(summary.median, to: &out)
        out.write(", max ")
        sensor.write(summary.highest, to: &out)
        out.write(", mean ")
        sensor.write(summary.mean, to: &out)
        out.write("\n")
    }

    func printDump(to out: inout Output) {
        out.startChecksum()
        for before in dropped..<accepted {
            let reading = self[before + 1]
            out.write("#")
            out.write(number: before + 1)
            out.write(" ")
            out.write(reading.sensor.name)
            out.write(" ")
            reading.sensor.write(reading.value, to: &out)
            out.write("\n")
        }
        let checksum = out.checksum
        out.write("crc ")
        Serial.write(hex: checksum)
        out.write("\n")
    }
}
