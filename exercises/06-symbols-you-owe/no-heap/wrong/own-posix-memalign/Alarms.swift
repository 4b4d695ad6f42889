final class Alarm {
    let id: UInt32
    var ticksLeft: UInt32
    /// After ringing: the ticks until the next time, or nil if there is none.
    let next: () -> UInt32?

    init(id: UInt32, ticks: UInt32, next: @escaping () -> UInt32?) {
        self.id = id
        self.ticksLeft = ticks
        self.next = next
    }
}

struct AlarmClock {
    static let capacity = 48

    /// In the order in which they were set, which is the order in which they ring.
    private var pending: [Alarm] = []

    /// Returns false if there is no room.
    mutating func set(id: UInt32, ticks: UInt32, repeats: Bool) -> Bool {
        guard pending.count < Self.capacity else { return false }
        pending.append(Alarm(id: id, ticks: ticks, next: repeats ? { ticks } : { nil }))
        return true
    }

    mutating func cancel(id: UInt32) {
        pending = pending.filter { $0.id != id }
    }

    mutating func tick() {
        pending = pending.filter { alarm in
            alarm.ticksLeft -= 1
            guard alarm.ticksLeft == 0 else { return true }
            ring(id: alarm.id)
            guard let ticks = alarm.next() else { return false }
            alarm.ticksLeft = ticks
            return true
        }
    }
}

private var arena = InlineArray<8192, UInt64>(repeating: 0)
private var used = 0

@_cdecl("posix_memalign")
public func allocate(_ result: UnsafeMutablePointer<UnsafeMutableRawPointer?>, _ alignment: Int, _ size: Int) -> Int32 {
    result.pointee = withUnsafeMutablePointer(to: &arena) { UnsafeMutableRawPointer($0) + used }
    used += (size + 15) & ~15
    return 0
}

@_cdecl("free")
public func release(_ pointer: UnsafeMutableRawPointer?) {}
