public enum Verdict {
    case ship, sortByHand, scrap
}

public struct Limits {
    var lowest: UInt32
    var highest: UInt32
}

private var limits = Limits(lowest: 0, highest: .max)

/// A resistor is good from nominal - tolerance to nominal + tolerance, both included.
/// The tolerance is never larger than the nominal value.
public func setLimits(_ new: Limits) {
    limits = new
}

public func main() -> Verdict {
    let count = Serial.readDecimal()
    var bad: UInt32 = 0
    for _ in 0..<count {
        let ohms = Serial.readDecimal()
        if ohms < limits.lowest || ohms > limits.highest { bad += 1 }
    }
    Serial.write(decimal: bad)
    Serial.write(" bad\n")

    if bad == 0 { return .ship }
    return bad > count / 2 ? .scrap : .sortByHand
}
