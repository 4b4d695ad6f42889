// Watches the timer instead of sleeping, counts down instead of dividing, and uses print.
struct Metronome {
    private var last = Clock.microseconds

    mutating func hold(on: Bool, milliseconds: UInt32) {
        LED.set(on: on)
        while Clock.microseconds &- last < milliseconds * 1000 {}
        last &+= milliseconds * 1000
    }
}

@main
struct FaultLight {
    static func main() {
        let code = Serial.readDecimal()
        print("fault ", terminator: "")
        print(code)
        var metronome = Metronome()
        var left = code
        while true {
            let isLong = left >= 10
            left -= isLong ? 10 : 1
            metronome.hold(on: true, milliseconds: isLong ? 600 : 150)
            metronome.hold(on: false, milliseconds: left == 0 ? 1500 : 250)
            if left == 0 { left = code }
        }
    }
}
