// Commands on the serial port. After each, the editor prints the line and its length.
//   i AT TEXT.      insert the text up to the full stop
//   d AT COUNT      delete so many characters
//   f AT COUNT X    overwrite so many characters with X
//   u               undo the last change
//   n               start a new line

struct Line {
    private var characters = InlineArray<64, UInt8>(repeating: 0)
    private var length = 0

    mutating func insert(_ character: UInt8, at position: Int) {
        guard length < characters.count else { return }
        let position = min(position, length)
        moveTail(from: position, to: position + 1)
        characters[position] = character
    }

    mutating func delete(at position: Int, count: Int) {
        moveTail(from: min(position + count, length), to: min(position, length))
    }

    mutating func fill(at position: Int, count: Int, with character: UInt8) {
        let range = min(position, length)..<min(position + count, length)
        withUnsafeMutableBytes(of: &characters) { bytes in
            _ = bytes[range].initializeMemory(as: UInt8.self, repeating: character)
        }
    }

    func show() {
        for index in 0..<length { Serial.write(characters[index]) }
        print("|", terminator: "")
        print(length)
    }

    private mutating func moveTail(from source: Int, to destination: Int) {
        let count = length - source
        withUnsafeMutableBytes(of: &characters) { bytes in
            let start = bytes.baseAddress!
            (start + destination).copyMemory(from: start + source, byteCount: count)
        }
        length = destination + count
    }
}

@_cdecl("main")
func main() -> Int32 {
    var line = Line()
    var previous = Line()
    while true {
        let before = line
        switch Serial.read() {
        case UInt8(ascii: "i"):
            var position = readNumber()
            while case let character = Serial.read(), character != UInt8(ascii: ".") {
                line.insert(character, at: position)
                position += 1
            }
        case UInt8(ascii: "d"): line.delete(at: readNumber(), count: readNumber())
        case UInt8(ascii: "f"): line.fill(at: readNumber(), count: readNumber(), with: Serial.read())
        case UInt8(ascii: "u"): line = previous
        case UInt8(ascii: "n"): line = Line()
        default: continue
        }
        previous = before
        line.show()
    }
}

private func readNumber() -> Int {
    Int(min(Serial.readDecimal(), 1000))
}
