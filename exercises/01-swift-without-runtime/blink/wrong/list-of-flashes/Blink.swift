// The timing is right, but the list of flashes is on the heap.
@main
struct FaultLight {
    static func main() {
        let code = Serial.readDecimal()
        Serial.write("fault ")
        Serial.write(decimal: code)
        Serial.write("\n")
        var flashes: [UInt32] = []
        for _ in 0..<code / 10 { flashes.append(600) }
        for _ in 0..<code % 10 { flashes.append(150) }
        while true {
            for length in flashes { flash(length, then: 250) }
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
