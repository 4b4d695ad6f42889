// The logger's console: one command to a line.

func readLine() -> [UInt8] {
    var line: [UInt8] = []
    while true {
        let byte = Serial.read()
        if byte == UInt8(ascii: "\n") { return line }
        line.append(byte)
    }
}

/// The number in a line such as "t -125".
func value(in line: [UInt8]) -> Int {
    let digits = line.filter { $0 >= UInt8(ascii: "0") && $0 <= UInt8(ascii: "9") }
    let magnitude = digits.reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }
    return line.contains(UInt8(ascii: "-")) ? -magnitude : magnitude
}

@main
struct Main {
    static func main() {
        let logger = Logger()
        print("logger ready, room for \(Logger.capacity) readings")

        while true {
            let line = readLine()
            guard let letter = line.first else { continue }

            if let sensor = logger.sensors.first(where: { $0.letter == letter }) {
                logger.record(value(in: line), from: sensor)
            } else if letter == UInt8(ascii: "s") {
                logger.printSummary()
            } else if letter == UInt8(ascii: "d") {
                logger.printDump()
            } else if letter == UInt8(ascii: "c") {
                logger.clear()
            } else {
                print("unknown command \(Unicode.Scalar(letter))")
            }
        }
    }
}
