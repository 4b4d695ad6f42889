// Commands on the serial port. TICKS is from 1 to 65,535.
//   o ID TICKS   ring once, after so many ticks
//   e ID TICKS   ring every so many ticks
//   c ID         cancel every alarm with this id
//   t            let one tick pass

@_cdecl("main")
func main() -> Int32 {
    var clock = AlarmClock()
    while true {
        let command = Serial.read()
        switch command {
        case UInt8(ascii: "o"), UInt8(ascii: "e"):
            let (id, ticks) = (Serial.readDecimal(), Serial.readDecimal())
            let isSet = clock.set(id: id, ticks: ticks, repeats: command == UInt8(ascii: "e"))
            Serial.write(isSet ? "set\n" : "full\n")
        case UInt8(ascii: "c"):
            clock.cancel(id: Serial.readDecimal())
        case UInt8(ascii: "t"):
            Serial.write("tick\n")
            clock.tick()
        default:
            break
        }
    }
}

func ring(id: UInt32) {
    Serial.write("ring ")
    Serial.write(decimal: id)
    Serial.write("\n")
}
