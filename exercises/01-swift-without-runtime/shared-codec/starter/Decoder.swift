/// Finds packets in a stream of bytes. `Decoder()` makes one that is waiting for a start.
struct Decoder {
    /// Takes the next byte, and returns what it completes, if anything.
    mutating func feed(_ byte: UInt8) -> Event? {
        nil
    }
}
