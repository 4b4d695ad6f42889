// A pool of nodes in .bss, linked by index: one list of pending alarms, and unused nodes marked free.

private struct Node {
    var id: UInt32 = 0
    var ticksLeft: UInt32 = 0
    var period: UInt32?
    var next: Int?
    var isUsed = false
}

private var pool = InlineArray<48, Node>(repeating: Node())

struct AlarmClock {
    private var first: Int?

    mutating func set(id: UInt32, ticks: UInt32, repeats: Bool) -> Bool {
        guard let slot = (0..<48).first(where: { !pool[$0].isUsed }) else { return false }
        pool[slot] = Node(id: id, ticksLeft: ticks, period: repeats ? ticks : nil, isUsed: true)
        guard var last = first else {
            first = slot
            return true
        }
        while let next = pool[last].next { last = next }
        pool[last].next = slot
        return true
    }

    mutating func cancel(id: UInt32) {
        release { pool[$0].id == id }
    }

    mutating func tick() {
        release { slot in
            pool[slot].ticksLeft -= 1
            guard pool[slot].ticksLeft == 0 else { return false }
            ring(id: pool[slot].id)
            pool[slot].ticksLeft = pool[slot].period ?? 0
            return pool[slot].period == nil
        }
    }

    private mutating func release(where isDone: (Int) -> Bool) {
        var (previous, current) = (Int?.none, first)
        while let slot = current {
            current = pool[slot].next
            if isDone(slot) {
                pool[slot].isUsed = false
                if let previous { pool[previous].next = current } else { first = current }
            } else {
                previous = slot
            }
        }
    }
}
