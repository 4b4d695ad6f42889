func speed(metres: UInt32, seconds: UInt32) -> UInt32 {
    (metres * 36 + seconds / 2) / seconds
}
