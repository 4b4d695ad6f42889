@_cdecl("fault_handler")
public func showFault() {
    LED.on()
    while true {}
}
