@_cdecl("main")
public func main() -> Int32 {
    while true {
        decoder_feed(Serial.read())
    }
}
