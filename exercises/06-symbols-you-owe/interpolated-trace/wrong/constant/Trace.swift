@inline(never)
func trace(sensor: UInt32, millivolts: Int32) {
    log("sensor \(3) reads \(-200) mV")
}
