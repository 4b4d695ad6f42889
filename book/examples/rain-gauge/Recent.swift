struct Storm {
    var rain: UInt32 = 0
}

/// The last four storms. The room for them is part of the struct.
struct History {
    private var storms = InlineArray<4, Storm>(repeating: Storm())
    private var count = 0

    mutating func add(_ storm: Storm) {
        storms[count % storms.count] = storm
        count += 1
    }

    func forEach(_ visit: (Storm) -> Void) {
        for index in max(0, count - storms.count)..<count {
            visit(storms[index % storms.count])
        }
    }
}

var history = History()

@_cdecl("main")
func main() -> Int32 {
    while true {
        var storm = Storm()
        while case let rain = Serial.readDecimal(), rain > 0 { storm.rain += rain }
        history.add(storm)
        history.forEach { print($0.rain, terminator: " ") }
        print("")
    }
}
