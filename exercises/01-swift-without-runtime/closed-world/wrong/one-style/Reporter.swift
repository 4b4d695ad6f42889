// Gets rid of the override by getting rid of JSON.
struct Reporter {
    let isJSON: Bool

    func report(_ weather: Weather) {
        either("celsius=", "{\"celsius\":")
        Serial.write(decimal: Int(weather.celsius))
        either(" humidity=", ",\"humidity\":")
        Serial.write(decimal: Int(weather.humidity))
        either(" wind=(speed=", ",\"wind\":{\"speed\":")
        Serial.write(decimal: Int(weather.wind.speed))
        either(" bearing=", ",\"bearing\":")
        Serial.write(decimal: Int(weather.wind.bearing))
        either(")\n", "}}\n")
    }

    func report(_ battery: Battery) {
        either("millivolts=", "{\"millivolts\":")
        Serial.write(decimal: Int(battery.millivolts))
        either(" charging=", ",\"charging\":")
        Serial.write(battery.charging ? "true" : "false")
        either(" uptime=", ",\"uptime\":")
        Serial.write(decimal: battery.uptime)
        either("\n", "}\n")
    }

    private func either(_ log: StaticString, _ json: StaticString) {
        Serial.write(isJSON ? json : log)
    }
}

func makeReporter(style: Style) -> Reporter {
    Reporter(isJSON: false)
}
