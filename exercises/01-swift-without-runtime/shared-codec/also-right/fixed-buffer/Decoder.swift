// Keeps the packet's digits in a buffer of fixed size, and adds them up at the end.
struct Decoder {
    private var digits = InlineArray<8, UInt8>(repeating: 0)
    private var kind: UInt8 = 0
    private var length = 0
    /// How many bytes of this packet have arrived.
    private var seen = 0

    mutating func feed(_ byte: UInt8) -> Event? {
        if byte == 0x24 {
            defer { seen = 1 }
            return seen == 0 ? nil : .problem(.interrupted)
        }
        guard seen > 0 else { return nil }
        do {
            guard let packet = try take(byte) else {
                seen += 1
                return nil
            }
            seen = 0
            return .packet(packet)
        } catch {
            seen = 0
            return .problem(error.problem)
        }
    }

    private struct Failure: Error {
        let problem: Problem
    }

    private mutating func take(_ byte: UInt8) throws(Failure) -> Packet? {
        if seen == 1 {
            guard (0x41...0x5A).contains(byte) else { throw Failure(problem: .badKind) }
            kind = byte
            return nil
        }
        if seen == 2 {
            guard (0x30...0x34).contains(byte) else { throw Failure(problem: .badLength) }
            length = Int(byte - 0x30)
            return nil
        }
        guard (0x30...0x39).contains(byte) || (0x41...0x46).contains(byte) else {
            throw Failure(problem: .badDigit)
        }
        let digit = byte - (byte < 0x41 ? 0x30 : 0x37)
        if seen - 3 < 2 * length {
            digits[seen - 3] = digit
            return nil
        }
        var (value, sum) = (UInt32(0), length)
        for index in 0..<2 * length {
            value = value * 16 + UInt32(digits[index])
            sum += Int(digits[index])
        }
        guard sum % 16 == digit else { throw Failure(problem: .badCheck) }
        return Packet(kind: kind, value: value)
    }
}
