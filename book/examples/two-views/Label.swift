@main
struct Label {
    static func main() {
        #if VERBOSE
        Serial.write("size ")
        Serial.write(decimal: MemoryLayout<tag>.size)
        Serial.write(", ")
        #endif

        var label = tag()
        tag_read(&label)
        Serial.write("serial number ")
        Serial.write(decimal: label.serial_number)
        Serial.write("\n")
    }
}
