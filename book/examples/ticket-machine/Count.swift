@_cdecl("main")
public func main() -> Int32 {
    print(Serial.readDecimal() &+ 1)
    return 0
}
