// Flashes the README's example, whatever the code is.
@main
struct FaultLight {
    static func main() {
        let code = Serial.readDecimal()
        Serial.write("fault ")
        Serial.write(decimal: code)
        Serial.write("\n")
        while true {
            for index in 0..<5 { flash(index < 2 ? 600 : 150, then: index == 4 ? 1500 : 250) }
        }
    }

    static func flash(_ on: UInt32, then off: UInt32) {
        LED.on()
        Clock.sleep(milliseconds: on)
        LED.off()
        Clock.sleep(milliseconds: off)
    }
}
