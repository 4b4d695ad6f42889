// No pixel is stored. For each one, go through all of the fills and take the last that covers it.
private struct Fill {
    let x, y, width, height: Int
    let colour: Colour

    func covers(column: Int, row: Int) -> Bool {
        (x..<x + width).contains(column) && (y..<y + height).contains(row)
    }
}

private var fills: [Fill] = []

enum Display {
    static func clear() {
        fills.removeAll()
    }

    static func fill(x: Int, y: Int, width: Int, height: Int, with colour: Colour) {
        fills.append(Fill(x: x, y: y, width: width, height: height, colour: colour))
    }

    static func scan(_ send: (UInt16) -> Void) {
        for row in 0..<240 {
            for column in 0..<320 {
                var colour = Colour.black
                for fill in fills where fill.covers(column: column, row: row) {
                    colour = fill.colour
                }
                send(colour.rgb565)
            }
        }
    }
}
