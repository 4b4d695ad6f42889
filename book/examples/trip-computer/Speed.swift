/// In tenths of a kilometre an hour, to the nearest.
func speed(metres: UInt32, seconds: UInt32) -> UInt32 {
    UInt32(Double(metres) * 36 / Double(seconds) + 0.5)
}
