@inline(never)
func announce(cents: UInt32) {
    for character in grouped(cents).reversed() {
        Serial.write(character)
    }
    Serial.write(" to pay\n")
}

/// The digits from right to left, with a comma after every third.
private func grouped(_ number: UInt32) -> [UInt8] {
    var characters: [UInt8] = []
    var rest = number
    repeat {
        if characters.count % 4 == 3 { characters.append(UInt8(ascii: ",")) }
        characters.append(UInt8(ascii: "0") + UInt8(rest % 10))
        rest /= 10
    } while rest > 0
    return characters
}
