final class Storm {
    var rain: UInt32 = 0
}

var current: Storm?

@_cdecl("main")
func main() -> Int32 {
    while true {
        let rain = Serial.readDecimal()
        if rain == 0 {
            current = nil
        } else {
            if current == nil { current = Storm() }
            current?.rain += rain
        }
        print(current?.rain ?? 0)
    }
}
