@main
struct Dimmer {
    static func main() {
        let level = Serial.readDecimal()
        // ANCHOR: line
        print("level \(level) of 10")
        // ANCHOR_END: line

        while true {
            LED.on()
            Clock.sleep(milliseconds: level)
            LED.off()
            Clock.sleep(milliseconds: 10 - level)
        }
    }
}
