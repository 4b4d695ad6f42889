func report(metres: UInt32, tenths: UInt32) {
    print("\(metres) m at \(tenths / 10).\(tenths % 10) km/h")
}
