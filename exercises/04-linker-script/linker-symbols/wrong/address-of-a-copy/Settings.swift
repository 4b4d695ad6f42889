private func address(of symbol: UInt32) -> UInt32 {
    withUnsafePointer(to: symbol) { UInt32(UInt(bitPattern: $0)) }
}

@_cdecl("settings_start")
public func settingsStart() -> UInt32 {
    address(of: _ssettings)
}

@_cdecl("settings_bytes")
public func settingsBytes() -> UInt32 {
    address(of: _esettings) &- address(of: _ssettings)
}
