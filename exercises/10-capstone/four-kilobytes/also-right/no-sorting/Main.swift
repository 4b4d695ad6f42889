// Plain functions and globals, as one might write it in C. A sensor is just its letter.

nonisolated(unsafe) var crc: UInt32 = 0

@inline(never)
func put(_ byte: UInt8) {
    Serial.write(byte)
    crc ^= UInt32(byte)
    for _ in 0..<8 { crc = (crc >> 1) ^ (0xedb8_8320 & (0 &- (crc & 1))) }
}

/// Writes `text`, with `value` in place of a ~. A digit after the ~ gives the number of decimals.
@inline(never)
func put(_ text: StaticString, _ value: Int = 0) {
    var next = text.utf8Start
    while next.pointee != 0 {
        if next.pointee == UInt8(ascii: "~") {
            next += 1
            put(number: value, decimals: Int(next.pointee & 3))
        } else {
            put(next.pointee)
        }
        next += 1
    }
}

func put(number: Int, decimals: Int) {
    if number < 0 { put(UInt8(ascii: "-")) }
    var power: UInt = 1_000_000
    for place in (0...6).reversed() {
        let digits = number.magnitude / power
        if digits > 0 || place <= decimals { put(UInt8(ascii: "0") &+ UInt8(digits % 10)) }
        if place == decimals && place > 0 { put(UInt8(ascii: ".")) }
        power /= 10
    }
}

@_cdecl("main")
func main() -> Int32 {
    var log = Log()
    put("logger ready, room for 32 readings\n")
    while true {
        let letter = Serial.read()
        if letter == UInt8(ascii: "\n") { continue }
        var (value, sign) = (0, 1)
        while case let byte = Serial.read(), byte != UInt8(ascii: "\n") {
            if byte == UInt8(ascii: "-") { sign = -1 }
            if byte >= UInt8(ascii: "0") { value = value &* 10 &+ Int(byte & 15) }
        }
        value &*= sign

        switch letter {
        case UInt8(ascii: "t"): log.record(letter, value, isValid: value >= -400 && value <= 850)
        case UInt8(ascii: "h"): log.record(letter, value, isValid: value >= 0 && value <= 100)
        case UInt8(ascii: "p"): log.record(letter, value, isValid: value >= 30_000 && value <= 110_000)
        case UInt8(ascii: "d"): log.dump()
        case UInt8(ascii: "s"):
            log.summarise(UInt8(ascii: "h"))
            log.summarise(UInt8(ascii: "p"))
            log.summarise(UInt8(ascii: "t"))
        case UInt8(ascii: "c"):
            put("cleared ~0\n", log.count)
            log.count = 0
        default:
            put("unknown command ")
            put(letter)
            put("\n")
        }
    }
}
