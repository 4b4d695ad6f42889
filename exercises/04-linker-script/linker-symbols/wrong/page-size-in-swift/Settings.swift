@_cdecl("settings_start")
public func settingsStart() -> UInt32 {
    settings_start_address()
}

@_cdecl("settings_bytes")
public func settingsBytes() -> UInt32 {
    4096
}
