func writeHex(_ value: UInt32) {}

func writeBinary(_ value: UInt8) {}
