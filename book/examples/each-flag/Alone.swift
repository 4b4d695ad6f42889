@_cdecl("main")
func main() -> Int32 {
    serial_write_text("alone\n")
    return 0
}
