// The firmware. One serial port stands in for both links: a | switches to the other one.

@main
struct Controller {
    static func main() {
        var decoders = (Decoder(), Decoder())
        var isFirstLink = true
        var position: UInt32 = 0
        while true {
            let byte = Serial.read()
            position += 1
            if byte == UInt8(ascii: "|") {
                isFirstLink.toggle()
            } else if let event = isFirstLink ? decoders.0.feed(byte) : decoders.1.feed(byte) {
                Serial.write("byte ")
                Serial.write(decimal: position)
                Serial.write(isFirstLink ? ", link 1: " : ", link 2: ")
                write(event)
                Serial.write("\n")
            }
        }
    }

    private static func write(_ event: Event) {
        switch event {
        case .packet(let packet):
            Serial.write(packet.kind)
            Serial.write(" = 0x")
            Serial.write(hex: packet.value)
        case .problem(.badKind): Serial.write("bad kind")
        case .problem(.badLength): Serial.write("bad length")
        case .problem(.badDigit): Serial.write("bad digit")
        case .problem(.badCheck): Serial.write("bad check")
        case .problem(.interrupted): Serial.write("interrupted")
        }
    }
}
