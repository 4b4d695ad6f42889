var flashesLeft: UInt32 = 3

@main
struct Hello {
    static func main() {
        Serial.write("Hello from a chip\n")
        while flashesLeft > 0 {
            Serial.write(decimal: flashesLeft)
            Serial.write("\n")
            LED.on()
            Clock.sleep(milliseconds: 100)
            LED.off()
            Clock.sleep(milliseconds: 400)
            flashesLeft -= 1
        }
    }
}
