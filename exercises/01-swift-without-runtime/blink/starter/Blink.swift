// Board.swift, which is compiled with this file, provides Serial, LED and Clock.

@main
struct FaultLight {
    static func main() {
    }
}
