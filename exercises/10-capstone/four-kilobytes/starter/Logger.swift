struct Reading {
    let number: Int
    let sensor: Sensor
    let value: Int
}

/// Keeps the latest readings of all sensors, oldest first.
final class Logger {
    static let capacity = 32

    let sensors: [Sensor] = [Hygrometer(), Barometer(), Thermometer()]
    private var readings: [Reading] = []
    private var accepted = 0

    func record(_ value: Int, from sensor: Sensor) {
        guard sensor.range.contains(value) else {
            print("\(sensor.name) out of range: \(value)")
            return
        }
        accepted += 1
        readings.append(Reading(number: accepted, sensor: sensor, value: value))
        if readings.count > Logger.capacity {
            readings.removeFirst()
        }
    }

    func clear() {
        print("cleared \(readings.count)")
        readings.removeAll()
    }

    func printSummary() {
        for sensor in sensors {
            let values = readings.filter { $0.sensor === sensor }.map { $0.value }
            if values.isEmpty {
                print("\(sensor.name): no readings")
                continue
            }
            let summary = sensor.summarise(values)
            print("\(sensor.name): count \(values.count)", terminator: "")
            let parts = [
                ("min", summary.lowest), ("median", summary.median),
                ("max", summary.highest), ("mean", summary.mean),
            ]
            for (label, value) in parts {
                print(", \(label) \(sensor.format(value))", terminator: "")
            }
            print("")
        }
    }

    /// Every reading, then a checksum of those lines, so that the receiver can tell if any was damaged.
    func printDump() {
        var checksum = Checksum()
        for reading in readings {
            var line = "#\(reading.number) \(reading.sensor.name) \(reading.sensor.format(reading.value))\n"
            line.withUTF8 { checksum.add($0) }
            print(line, terminator: "")
        }
        print("crc ", terminator: "")
        Serial.write(hex: checksum.value)
        print("")
    }
}
