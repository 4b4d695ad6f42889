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

func testBatch() -> Verdict {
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

// @_cdecl gives a function exactly this symbol, and C's way of passing values. So it may take and
// return only what C has: Int32 is C's int, and the numbers are those of startup.c.
@_cdecl("main")
public func main() -> Int32 {
    switch testBatch() {
    case .ship: 0
    case .scrap: 1
    case .sortByHand: 2
    }
}

// The linker never missed this one, because startup.c has a weak definition to fall back on.
// It takes ours only if the name is the same to the letter.
@_cdecl("jig_set_limits")
public func jigSetLimits(nominal: UInt32, tolerance: UInt32) {
    setLimits(Limits(lowest: nominal - tolerance, highest: nominal + tolerance))
}
