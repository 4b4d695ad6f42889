/// The raw value is how long the LED is on, in milliseconds.
enum Flash: UInt32 {
    case long = 600
    case short = 150
}

let gap: UInt32 = 250
let pause: UInt32 = 1500

/// Each flash is worked out when it is due. A list of them would be an array that grows, and that
/// needs the heap.
func show(code: UInt32) {
    let (tens, units) = code.quotientAndRemainder(dividingBy: 10)
    let count = tens + units
    for index in 0..<count {
        let flash: Flash = index < tens ? .long : .short
        LED.on()
        Clock.sleep(milliseconds: flash.rawValue)
        LED.off()
        // The pause takes the place of the last gap.
        Clock.sleep(milliseconds: index == count - 1 ? pause : gap)
    }
}

@main
struct FaultLight {
    static func main() {
        let code = Serial.readDecimal()
        // In pieces, because "fault \(code)" would build a String on the heap.
        Serial.write("fault ")
        Serial.write(decimal: code)
        Serial.write("\n")
        while true {
            show(code: code)
        }
    }
}
