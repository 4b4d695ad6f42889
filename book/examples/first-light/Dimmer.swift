@main
struct Dimmer {
    static func main() {
        let level = Serial.readDecimal()
        Serial.write("level ")
        Serial.write(decimal: level)
        Serial.write(" of 10\n")

        // Too fast to see as flashes: the eye takes the average.
        while true {
            LED.on()
            Clock.sleep(milliseconds: level)
            LED.off()
            Clock.sleep(milliseconds: 10 - level)
        }
    }
}
