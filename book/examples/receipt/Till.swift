@_cdecl("main")
func main() -> Int32 {
    while true {
        announce(cents: Serial.readDecimal())
    }
}
