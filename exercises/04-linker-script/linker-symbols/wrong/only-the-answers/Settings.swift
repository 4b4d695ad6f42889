@_cdecl("settings_start")
public func settingsStart() -> UInt32 {
    _ssettings
}

@_cdecl("settings_bytes")
public func settingsBytes() -> UInt32 {
    _esettings &- _ssettings
}
