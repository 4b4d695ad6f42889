// @inline(never) keeps this a function of its own, so that you can find it in the ELF.
@inline(never)
func trace(sensor: UInt32, millivolts: Int32) {
    // The line is built in memory before any of it is sent. Its length is not known until then,
    // so it needs a String that can grow, and that needs the heap.
    log("sensor \(sensor) reads \(millivolts) mV")
}
