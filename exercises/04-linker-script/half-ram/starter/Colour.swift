/// The colours of the product's user interface.
enum Colour: UInt8 {
    case black, navy, green, teal, maroon, purple, olive, silver
    case grey, blue, lime, aqua, red, fuchsia, yellow, white

    /// As the panel takes it: five bits of red, six of green and five of blue.
    var rgb565: UInt16 {
        switch self {
        case .black: 0x0000
        case .navy: 0x0010
        case .green: 0x0400
        case .teal: 0x0410
        case .maroon: 0x8000
        case .purple: 0x8010
        case .olive: 0x8400
        case .silver: 0xC618
        case .grey: 0x8410
        case .blue: 0x001F
        case .lime: 0x07E0
        case .aqua: 0x07FF
        case .red: 0xF800
        case .fuchsia: 0xF81F
        case .yellow: 0xFFE0
        case .white: 0xFFFF
        }
    }
}
