@inline(never)
func double(_ value: UInt8) -> UInt8 {
    value * 2
}

@_cdecl("main")
public func main() -> Int32 {
    while true {
        Serial.write(double(Serial.read()))
    }
}
