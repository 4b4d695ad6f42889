// A class and an array literal that the optimiser removes leave nothing for the linker to find.
final class Bell {
    let id: UInt32

    init(id: UInt32) { self.id = id }

    func strike() { ring(id: id) }
}

struct Alarm {
    var id: UInt32 = 0
    var ticksLeft: UInt32 = 0
    /// The ticks between rings, or 0 to ring once.
    var period: UInt32 = 0
}

struct AlarmClock {
    private var pending = InlineArray<48, Alarm>(repeating: Alarm())
    private var count = 0

    /// Returns false if there is no room.
    mutating func set(id: UInt32, ticks: UInt32, repeats: Bool) -> Bool {
        guard count < pending.count else { return false }
        pending[count] = Alarm(id: id, ticksLeft: ticks, period: [0, 1][repeats ? 1 : 0] * ticks)
        count += 1
        return true
    }

    mutating func cancel(id: UInt32) {
        keep { $0.id != id }
    }

    mutating func tick() {
        keep { alarm in
            alarm.ticksLeft -= 1
            if alarm.ticksLeft == 0 {
                Bell(id: alarm.id).strike()
                alarm.ticksLeft = alarm.period
            }
            return alarm.ticksLeft > 0
        }
    }

    private mutating func keep(where isWanted: (inout Alarm) -> Bool) {
        var kept = 0
        for index in 0..<count {
            var alarm = pending[index]
            if isWanted(&alarm) {
                pending[kept] = alarm
                kept += 1
            }
        }
        count = kept
    }
}
