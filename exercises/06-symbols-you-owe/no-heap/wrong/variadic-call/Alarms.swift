// The arguments arrive as an array. It stays on the stack, but could have needed the heap.
@inline(never)
func product(_ factors: UInt32...) -> UInt32 {
    var result: UInt32 = 1
    for factor in factors { result &*= factor }
    return result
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
    @inline(never)
    mutating func set(id: UInt32, ticks: UInt32, repeats: Bool) -> Bool {
        guard count < pending.count else { return false }
        pending[count] = Alarm(id: id, ticksLeft: ticks, period: product(ticks, repeats ? 1 : 0))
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
