// The build `cheap` uses this file in place of Trace.swift.
func trace(sensor: UInt32, millivolts: Int32) {
    log("reading taken")
}
