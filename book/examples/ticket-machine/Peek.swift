@_cdecl("main")
public func main() -> Int32 {
    Serial.write(hex: label_address())
    Serial.write("  label_address()\n")
    Serial.write(hex: _label)
    Serial.write("  _label\n")
    return 0
}
