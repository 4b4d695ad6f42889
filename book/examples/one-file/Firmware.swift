@main
struct Firmware {
    static func main() {
        Serial.write("Int has ")
        Serial.write(decimal: Int.bitWidth)
        Serial.write(" bits\n")
        var button = Button()
        while true {
            switch button.sample(isDown: Serial.read() == UInt8(ascii: "#")) {
            case .click: Serial.write("click\n")
            case .hold: Serial.write("hold\n")
            case nil: break
            }
        }
    }
}
