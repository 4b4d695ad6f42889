// A correct port, but each line is built as a String first.
struct Reporter {
    let style: Style

    func report(_ weather: Weather) {
        let wind = group(pair("speed", "\(weather.wind.speed)"), pair("bearing", "\(weather.wind.bearing)"))
        line(group(
            pair("celsius", "\(weather.celsius)"),
            pair("humidity", "\(weather.humidity)"),
            pair("wind", style == .json ? "{\(wind)}" : "(\(wind))")))
    }

    func report(_ battery: Battery) {
        line(group(
            pair("millivolts", "\(battery.millivolts)"),
            pair("charging", battery.charging ? "true" : "false"),
            pair("uptime", "\(battery.uptime)")))
    }

    private func pair(_ name: String, _ value: String) -> String {
        style == .json ? "\"\(name)\":\(value)" : "\(name)=\(value)"
    }

    private func group(_ pairs: String...) -> String {
        pairs.joined(separator: style == .json ? "," : " ")
    }

    private func line(_ text: String) {
        print(style == .json ? "{\(text)}" : text)
    }
}

func makeReporter(style: Style) -> Reporter {
    Reporter(style: style)
}
