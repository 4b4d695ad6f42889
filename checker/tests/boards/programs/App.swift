// Uses each part of the runtime: putchar, the heap, atomics, the stack guard, the GOT, libgcc.

let primes = [2, 3, 5, 7, 11]

final class Box {
    let value: Int
    init(_ value: Int) { self.value = value }
}

@inline(never) func boxes(_ value: Int) -> [Box] { [Box(value), Box(0)] }

@_cdecl("main")
func main() -> Int32 {
    let n = Int(Serial.readDecimal())
    Serial.write(decimal: Int32.min)
    Serial.write(" ")
    Serial.write(decimal: UInt32.max)
    Serial.write(" ")
    Serial.write(decimal: -7)
    Serial.write(" ")
    Serial.write(hex: UInt32(n))
    Serial.write(" é!\n")

    print("n is \(n), half is \(Int(Float(n) * 0.5))")
    print("sum \(Array(0..<n).reduce(0, +)), prime \(primes[n % 5]), same \("\(n)" == "42")")
    // Far more than the heap holds, unless each is freed.
    let total = (1...2000).reduce(0) { $0 + boxes($1)[0].value }
    print("boxes \(total), die \((1...6).contains(Int.random(in: 1...6)))")
    return 0
}
