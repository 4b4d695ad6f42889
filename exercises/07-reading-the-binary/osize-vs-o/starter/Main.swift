@_cdecl("main")
func main() -> Int32 {
    while true {
        dump("status  ", Serial.readDecimal())
        dump("control ", Serial.readDecimal())
        dump("address ", Serial.readDecimal())
        dump("data    ", Serial.readDecimal())
    }
}

private func dump(_ name: StaticString, _ value: UInt32) {
    Serial.write(name)
    writeHex(value)
    Serial.write("  low byte ")
    writeBinary(UInt8(truncatingIfNeeded: value))
    Serial.write("\n")
}
