@_cdecl("jig_set_limits")
public func jigSetLimits(nominal: UInt32, tolerance: UInt32) {}

@_cdecl("main")
public func main() -> Int32 {
    Serial.write("0 bad\n")
    return 0
}
