// Remembers the fills, then paints them into a whole frame that the linker cannot see.

private var fills = InlineArray<16, (x: Int, y: Int, width: Int, height: Int, rgb565: UInt16)>(
    repeating: (0, 0, 0, 0, 0))
private var fillCount = 0

enum Display {
    static func clear() {
        fillCount = 0
    }

    static func fill(x: Int, y: Int, width: Int, height: Int, with colour: Colour) {
        fills[fillCount] = (x, y, width, height, colour.rgb565)
        fillCount += 1
    }

    static func scan(_ send: (UInt16) -> Void) {
        var frame = InlineArray<240, InlineArray<320, UInt16>>(repeating: .init(repeating: 0))
        for index in 0..<fillCount {
            let fill = fills[index]
            for row in fill.y..<fill.y + fill.height {
                for column in fill.x..<fill.x + fill.width {
                    frame[row][column] = fill.rgb565
                }
            }
        }
        for row in 0..<240 {
            for column in 0..<320 {
                send(frame[row][column])
            }
        }
    }
}
