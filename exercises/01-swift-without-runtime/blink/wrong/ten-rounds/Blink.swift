// Right for every code, but gives up before the owner has found a pen.
@main
struct FaultLight {
    static func main() {
        let code = Serial.readDecimal()
        Serial.write("fault ")
        Serial.write(decimal: code)
        Serial.write("\n")
        let flashes = code / 10 + code % 10
        for _ in 0..<10 {
            for index in 0..<flashes {
                LED.on()
                Clock.sleep(milliseconds: index < code / 10 ? 600 : 150)
                LED.off()
                Clock.sleep(milliseconds: index == flashes - 1 ? 1500 : 250)
            }
        }
    }
}
