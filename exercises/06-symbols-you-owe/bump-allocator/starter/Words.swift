@_cdecl("reverse_lines")
public func reverseLines() {
    while true {
        for word in readWords().reversed() {
            for letter in word { Serial.write(letter) }
            Serial.write(" ")
        }
        Serial.write("\n")
    }
}

private func readWords() -> [[UInt8]] {
    var words: [[UInt8]] = [[]]
    while case let byte = Serial.read(), byte != UInt8(ascii: "\n") {
        if byte == UInt8(ascii: " ") {
            words.append([])
        } else {
            words[words.count - 1].append(byte)
        }
    }
    return words
}
