@_cdecl("main")
public func main() -> Int32 {
    countdown_run(3)
    return 0
}

@_cdecl("on_second")
public func announce(_ left: UInt32) {
    Serial.write(decimal: left)
    Serial.write("... ")
}
