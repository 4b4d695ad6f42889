// With no @inline(never), and each number in a string too short to need the heap.
func trace(sensor: UInt32, millivolts: Int32) {
    let (name, value) = ("\(sensor)", "\(millivolts)")
    log("sensor " + name + " reads " + value + " mV")
}
