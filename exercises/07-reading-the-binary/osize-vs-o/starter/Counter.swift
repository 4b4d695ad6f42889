// A second program: it counts the bytes that arrive, and reports at each full stop.

final class Tally {
    var bytes: UInt32 = 0
    var digits: UInt32 = 0

    func add(_ byte: UInt8) {
        bytes &+= 1
        if byte >= UInt8(ascii: "0") && byte <= UInt8(ascii: "9") { digits &+= 1 }
    }
}

var tally: Tally?

@_cdecl("main")
func main() -> Int32 {
    while true {
        tally = Tally()
        var byte = Serial.read()
        while byte != UInt8(ascii: ".") {
            tally?.add(byte)
            byte = Serial.read()
        }
        Serial.write(decimal: tally?.bytes ?? 0)
        Serial.write(UInt8(ascii: " "))
        Serial.write(decimal: tally?.digits ?? 0)
        Serial.write(UInt8(ascii: "\n"))
    }
}
