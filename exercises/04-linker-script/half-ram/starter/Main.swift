// Commands on the serial port:
//   f X Y WIDTH HEIGHT COLOUR   fill a rectangle
//   c                           clear the screen to black
//   s                           send the frame to the panel
// There is no panel here, so sending a frame prints a checksum of its pixels.

@_cdecl("main")
func main() -> Int32 {
    while true {
        switch Serial.read() {
        case UInt8(ascii: "f"):
            let (x, y, width, height) = (readInt(), readInt(), readInt(), readInt())
            let colour = Colour(rawValue: UInt8(truncatingIfNeeded: readInt())) ?? .black
            Display.fill(x: x, y: y, width: width, height: height, with: colour)
        case UInt8(ascii: "c"):
            Display.clear()
        case UInt8(ascii: "s"):
            sendFrame()
        default:
            break
        }
    }
}

private func readInt() -> Int {
    Int(truncatingIfNeeded: Serial.readDecimal())
}

private func sendFrame() {
    var checksum: UInt32 = 1
    Display.scan { rgb565 in checksum = checksum &* 16_777_619 &+ UInt32(rgb565) }
    Serial.write("frame ")
    Serial.write(hex: checksum)
    Serial.write("\n")
}
