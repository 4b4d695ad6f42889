/// The whole screen, row after row. There are only sixteen colours, so one byte says which a pixel
/// has, and the buffer is half the size. The panel's 16-bit form is worked out on the way there.
private var frameBuffer = InlineArray<240, InlineArray<320, UInt8>>(repeating: .init(repeating: 0))

enum Display {
    static let width = 320
    static let height = 240

    static func clear() {
        fill(x: 0, y: 0, width: width, height: height, with: .black)
    }

    static func fill(x: Int, y: Int, width: Int, height: Int, with colour: Colour) {
        for row in y..<y + height {
            for column in x..<x + width {
                frameBuffer[row][column] = colour.rawValue
            }
        }
    }

    /// Hands over every pixel, row after row.
    static func scan(_ send: (UInt16) -> Void) {
        for row in 0..<height {
            for column in 0..<width {
                send(Colour(rawValue: frameBuffer[row][column])!.rgb565)
            }
        }
    }
}
