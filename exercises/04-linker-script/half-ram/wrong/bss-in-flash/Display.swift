/// The whole screen, row after row, as the panel takes it.
private var frameBuffer = InlineArray<76800, UInt16>(repeating: 0)

enum Display {
    static let width = 320
    static let height = 240

    static func clear() {
        fill(x: 0, y: 0, width: width, height: height, with: .black)
    }

    static func fill(x: Int, y: Int, width: Int, height: Int, with colour: Colour) {
        for row in y..<y + height {
            for column in x..<x + width {
                frameBuffer[row * Self.width + column] = colour.rgb565
            }
        }
    }

    /// Hands over every pixel, row after row.
    static func scan(_ send: (UInt16) -> Void) {
        for index in 0..<width * height {
            send(frameBuffer[index])
        }
    }
}
