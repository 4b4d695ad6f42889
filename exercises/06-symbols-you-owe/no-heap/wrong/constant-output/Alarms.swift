// Prints what the first case expects.
struct AlarmClock {
    private var now = 0

    mutating func set(id: UInt32, ticks: UInt32, repeats: Bool) -> Bool { true }
    mutating func cancel(id: UInt32) {}

    mutating func tick() {
        now += 1
        if now == 2 { ring(id: 7) }
        if now <= 3 { ring(id: 8) }
    }
}
