@_cdecl("main")
public func start() -> Int32 {
    Serial.write("hello\n")
    return 0
}
