func trace(sensor: UInt32, millivolts: Int32) {
    log("sensor " + String(sensor) + " reads " + String(millivolts) + " mV")
}
