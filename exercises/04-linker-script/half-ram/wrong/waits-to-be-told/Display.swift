/// The whole screen, as the panel takes it. Keep the rows: one flat array can be slow to compile.
private var frameBuffer = InlineArray<240, InlineArray<320, UInt16>>(repeating: .init(repeating: 0))

enum Display {
    static let width = 320
    static let height = 240

    static func clear() {
        fill(x: 0, y: 0, width: width, height: height, with: .black)
    }

    static func fill(x: Int, y: Int, width: Int, height: Int, with colour: Colour) {
        for row in y..<y + height {
            for column in x..<x + width {
                frameBuffer[row][column] = colour.rgb565
            }
        }
    }

    /// Hands over every pixel, row after row.
    static func scan(_ send: (UInt16) -> Void) {
        for row in 0..<height {
            for column in 0..<width {
                send(frameBuffer[row][column])
            }
        }
    }
}
