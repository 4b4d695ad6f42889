/// Prints any record as a line of a log.
class Reporter {
    func report<Record>(_ record: Record) {
        print(fields(of: record))
    }

    private func fields(of record: Any) -> String {
        let pairs = Mirror(reflecting: record).children.map { label, value in
            "\(label!)=" + (hasFields(value) ? "(\(fields(of: value)))" : "\(value)")
        }
        return pairs.joined(separator: " ")
    }
}

/// Prints any record as a line of JSON.
class JSONReporter: Reporter {
    override func report<Record>(_ record: Record) {
        print(object(for: record))
    }

    private func object(for record: Any) -> String {
        let pairs = Mirror(reflecting: record).children.map { label, value in
            "\"\(label!)\":" + (hasFields(value) ? object(for: value) : "\(value)")
        }
        return "{" + pairs.joined(separator: ",") + "}"
    }
}

func hasFields(_ value: Any) -> Bool {
    !Mirror(reflecting: value).children.isEmpty
}

func makeReporter(style: Style) -> Reporter {
    style == .json ? JSONReporter() : Reporter()
}
