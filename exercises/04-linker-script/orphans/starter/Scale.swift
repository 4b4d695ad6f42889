// r and a number is a raw reading from the sensor. t is the tare button.
@_cdecl("main")
public func main() -> Int32 {
    while true {
        switch Serial.read() {
        case UInt8(ascii: "r"):
            print(load_cell_grams(Serial.readDecimal()), terminator: " g\n")
        case UInt8(ascii: "t"):
            load_cell_tare()
            print(load_cell_offset, terminator: " g tared\n")
        default:
            break
        }
    }
}
