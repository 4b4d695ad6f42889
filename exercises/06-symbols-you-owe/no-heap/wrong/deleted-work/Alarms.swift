struct AlarmClock {
    mutating func set(id: UInt32, ticks: UInt32, repeats: Bool) -> Bool { true }
    mutating func cancel(id: UInt32) {}
    mutating func tick() {}
}
