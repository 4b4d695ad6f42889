private enum Verdict: CInt {
    case ship, scrap, sortByHand
}

private var nominal: UInt32 = 0
private var tolerance: UInt32 = 0

@_cdecl("jig_set_limits")
func remember(_ newNominal: UInt32, _ newTolerance: UInt32) {
    (nominal, tolerance) = (newNominal, newTolerance)
}

// Only the name in the attribute matters to the linker.
@_cdecl("main")
func run() -> CInt {
    let count = Serial.readDecimal()
    var bad: UInt32 = 0
    for _ in 0..<count {
        let ohms = Serial.readDecimal()
        if max(ohms, nominal) - min(ohms, nominal) > tolerance { bad += 1 }
    }
    Serial.write(decimal: bad)
    Serial.write(" bad\n")
    let verdict: Verdict = bad == 0 ? .ship : bad > count / 2 ? .scrap : .sortByHand
    return verdict.rawValue
}
