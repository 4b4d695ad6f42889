public protocol Sensor {
    func read() -> Int32
}

public struct Thermometer: Sensor {
    var offset: Int32
    var raw: Int32

    public func read() -> Int32 { raw &+ offset }
}

public func change<S: Sensor>(of sensor: S, since last: Int32) -> Int32 {
    sensor.read() &- last
}
