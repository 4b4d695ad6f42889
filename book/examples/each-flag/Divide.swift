public func quotient(_ a: UInt32, _ b: UInt32) -> UInt32 {
    a / b
}
