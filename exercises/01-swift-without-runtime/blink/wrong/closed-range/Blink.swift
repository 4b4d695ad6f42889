// 1...0 is not an empty range: it traps.
@main
struct FaultLight {
    static func main() {
        let code = Serial.readDecimal()
        Serial.write("fault ")
        Serial.write(decimal: code)
        Serial.write("\n")
        while true {
            for _ in 1...code / 10 { flash(600, then: 250) }
            for _ in 1...code % 10 { flash(150, then: 250) }
            Clock.sleep(milliseconds: 1250)
        }
    }

    static func flash(_ on: UInt32, then off: UInt32) {
        LED.on()
        Clock.sleep(milliseconds: on)
        LED.off()
        Clock.sleep(milliseconds: off)
    }
}
