// What the decoder finds. Shared by the firmware and the app.

struct Packet {
    /// The letter, as its ASCII code.
    var kind: UInt8
    var value: UInt32
}

enum Problem {
    case badKind, badLength, badDigit, badCheck, interrupted
}

enum Event {
    case packet(Packet)
    case problem(Problem)
}
