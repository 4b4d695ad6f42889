@_cdecl("main")
func echo() -> Int32 {
    while true { Serial.write(Serial.read()) }
}
