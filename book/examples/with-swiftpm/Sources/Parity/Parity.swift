/// Sets the top bit of a 7-bit character if that makes the number of ones even.
public func withEvenParity(_ character: UInt8) -> UInt8 {
    character.nonzeroBitCount % 2 == 0 ? character : character | 0x80
}
