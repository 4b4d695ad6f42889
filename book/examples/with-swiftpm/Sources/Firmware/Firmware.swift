import Board
import Parity

@_cdecl("main")
public func start() -> Int32 {
    serial_write_decimal(UInt32(withEvenParity(serial_read_byte())))
    serial_write_byte(UInt8(ascii: "\n"))
    return 0
}
