// The logger's console. A command is parsed as its bytes arrive, so no line is ever stored.

/// Reads the rest of a line such as " -125", with its newline.
func readValue() -> Int {
    var magnitude = 0
    var isNegative = false
    while true {
        switch Serial.read() {
        case UInt8(ascii: "\n"): return isNegative ? -magnitude : magnitude
        case UInt8(ascii: "-"): isNegative = true
        case UInt8(ascii: " "): break
        case let digit: magnitude = magnitude * 10 + Int(digit) - Int(UInt8(ascii: "0"))
        }
    }
}

@main
struct Main {
    static func main() {
        // A struct on main's stack: no allocator, and no first value to store in flash.
        var logger = Logger()
        var out = Output()
        out.write("logger ready, room for 32 readings\n")

        while true {
            let letter = Serial.read()
            if letter == UInt8(ascii: "\n") { continue }
            let value = readValue()

            if let sensor = Sensor(letter: letter) {
                logger.record(value, from: sensor, to: &out)
            } else if letter == UInt8(ascii: "s") {
                logger.printSummary(to: &out)
            } else if letter == UInt8(ascii: "d") {
                logger.printDump(to: &out)
            } else if letter == UInt8(ascii: "c") {
                logger.clear(to: &out)
            } else {
                out.write("unknown command ")
                out.write(byte: letter)
                out.write("\n")
            }
        }
    }
}
