private let help: StaticString = """
    r NUMBER  takes a raw reading from the sensor, from 0 to 1023, and prints the weight
    t         is the tare button: from now on, the latest weight counts as nothing
    ?         prints this text

    """

@_cdecl("main")
public func main() -> Int32 {
    while true {
        switch Serial.read() {
        case UInt8(ascii: "r"):
            print(load_cell_grams(Serial.readDecimal()), terminator: " g\n")
        case UInt8(ascii: "t"):
            load_cell_tare()
            print(load_cell_offset, terminator: " g tared\n")
        case UInt8(ascii: "?"):
            Serial.write(help)
        default:
            break
        }
    }
}
