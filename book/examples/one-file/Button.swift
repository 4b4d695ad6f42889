enum Gesture {
    case click(ticks: UInt8)
    case hold
}

/// Turns a button's level, sampled once a tick, into clicks and holds.
struct Button {
    private enum State {
        case up
        case down(ticks: UInt8)
        case held
    }

    private var state = State.up

    mutating func sample(isDown: Bool) -> Gesture? {
        switch (state, isDown) {
        case (.up, true):
            state = .down(ticks: 1)
        case (.down(ticks: 4), true):
            state = .held
            return .hold
        case (.down(let ticks), true):
            state = .down(ticks: ticks + 1)
        case (.down(let ticks), false):
            state = .up
            return .click(ticks: ticks)
        case (.held, false):
            state = .up
        case (.up, false), (.held, true):
            break
        }
        return nil
    }
}
