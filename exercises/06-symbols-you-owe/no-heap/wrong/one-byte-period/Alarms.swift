/// A struct lives inside its owner. The closure only remembered a number, so store the number.
struct Alarm {
    var id: UInt32 = 0
    var ticksLeft: UInt32 = 0
    /// The ticks between rings, or 0 to ring once.
    var period: UInt8 = 0
}

struct AlarmClock {
    /// The greatest length is known, so the room can be part of the struct.
    private var pending = InlineArray<48, Alarm>(repeating: Alarm())
    private var count = 0

    /// Returns false if there is no room.
    mutating func set(id: UInt32, ticks: UInt32, repeats: Bool) -> Bool {
        guard count < pending.count else { return false }
        pending[count] = Alarm(id: id, ticksLeft: ticks, period: repeats ? UInt8(truncatingIfNeeded: ticks) : 0)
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
                ring(id: alarm.id)
                alarm.ticksLeft = UInt32(alarm.period)
            }
            return alarm.ticksLeft > 0
        }
    }

    /// Filters in place, in order. This closure never outlives the call, so it needs no heap.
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
