// The app. It has the whole runtime, so print can describe an Event by reflection.

@main
struct Desktop {
    static func main() {
        var decoder = Decoder()
        while let line = readLine(strippingNewline: false) {
            for byte in line.utf8 {
                if let event = decoder.feed(byte) { print(event) }
            }
        }
    }
}
