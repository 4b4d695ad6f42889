// Both instances stay on the stack, so nothing allocates. `free` and its arena are linked all the same.
final class Decoder {
    /// What the next byte should be. Each case carries only what is known by then.
    private enum State {
        case start
        case kind
        case length(kind: UInt8)
        case value(Packet, digitsLeft: UInt8, sum: UInt8)
        case check(Packet, sum: UInt8)
    }

    private var state = State.start

    /// Takes the next byte, and returns what it completes, if anything.
    func feed(_ byte: UInt8) -> Event? {
        let expected = state
        if byte == UInt8(ascii: "$") {
            state = .kind
            if case .start = expected { return nil }
            return .problem(.interrupted)
        }

        // Every early return below ends the packet.
        state = .start
        switch expected {
        case .start:
            break
        case .kind:
            guard case UInt8(ascii: "A")...UInt8(ascii: "Z") = byte else { return .problem(.badKind) }
            state = .length(kind: byte)
        case .length(let kind):
            guard let length = hexDigit(byte), length <= 4 else { return .problem(.badLength) }
            continueWith(Packet(kind: kind, value: 0), digitsLeft: 2 * length, sum: length)
        case .value(var packet, let digitsLeft, let sum):
            guard let digit = hexDigit(byte) else { return .problem(.badDigit) }
            // UInt32 is the same everywhere. An Int would hold FFFFFFFF in the app, but not on a chip.
            packet.value = packet.value << 4 | UInt32(digit)
            continueWith(packet, digitsLeft: digitsLeft - 1, sum: sum + digit)
        case .check(let packet, let sum):
            guard let digit = hexDigit(byte) else { return .problem(.badDigit) }
            return digit == sum % 16 ? .packet(packet) : .problem(.badCheck)
        }
        return nil
    }

    private func continueWith(_ packet: Packet, digitsLeft: UInt8, sum: UInt8) {
        state = digitsLeft == 0 ? .check(packet, sum: sum) : .value(packet, digitsLeft: digitsLeft, sum: sum)
    }
}

private func hexDigit(_ byte: UInt8) -> UInt8? {
    switch byte {
    case UInt8(ascii: "0")...UInt8(ascii: "9"): byte - UInt8(ascii: "0")
    case UInt8(ascii: "A")...UInt8(ascii: "F"): byte - UInt8(ascii: "A") + 10
    default: nil
    }
}
