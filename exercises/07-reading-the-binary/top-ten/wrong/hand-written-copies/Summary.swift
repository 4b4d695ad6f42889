func summarise(_ type: UInt8.Type, count: Int) {
    var samples: [UInt8] = []
    for _ in 0..<count {
        samples.append(UInt8(truncatingIfNeeded: Serial.readDecimal()))
    }
    samples.sort()
    report("least ", Int64(samples[0]))
    report(", median ", Int64(samples[count / 2]))
    report(", greatest ", Int64(samples[count - 1]))
    Serial.write("\n")
}

func summarise(_ type: Int16.Type, count: Int) {
    var samples: [Int16] = []
    for _ in 0..<count {
        samples.append(Int16(truncatingIfNeeded: Serial.readDecimal()))
    }
    samples.sort()
    report("least ", Int64(samples[0]))
    report(", median ", Int64(samples[count / 2]))
    report(", greatest ", Int64(samples[count - 1]))
    Serial.write("\n")
}

func summarise(_ type: UInt32.Type, count: Int) {
    var samples: [UInt32] = []
    for _ in 0..<count {
        samples.append(UInt32(truncatingIfNeeded: Serial.readDecimal()))
    }
    samples.sort()
    report("least ", Int64(samples[0]))
    report(", median ", Int64(samples[count / 2]))
    report(", greatest ", Int64(samples[count - 1]))
    Serial.write("\n")
}
