// No frame buffer at all: remember the fills, and paint one row at a time while sending.

private struct Fill {
    var columns: Range<Int16> = 0..<0
    var rows: Range<Int16> = 0..<0
    var rgb565: UInt16 = 0
}

private var fills = InlineArray<16, Fill>(repeating: Fill())
private var fillCount = 0

enum Display {
    static func clear() {
        fillCount = 0
    }

    static func fill(x: Int, y: Int, width: Int, height: Int, with colour: Colour) {
        let (columns, rows) = (Int16(x)..<Int16(x + width), Int16(y)..<Int16(y + height))
        fills[fillCount] = Fill(columns: columns, rows: rows, rgb565: colour.rgb565)
        fillCount += 1
    }

    static func scan(_ send: (UInt16) -> Void) {
        for row in Int16(0)..<240 {
            var pixels = InlineArray<320, UInt16>(repeating: 0)
            for index in 0..<fillCount where fills[index].rows.contains(row) {
                for column in fills[index].columns {
                    pixels[Int(column)] = fills[index].rgb565
                }
            }
            for column in pixels.indices {
                send(pixels[column])
            }
        }
    }
}
