// @inline(never) keeps this a function of its own, so that you can find it in the ELF.
@inline(never)
func trace(sensor: UInt32, millivolts: Int32) {
    log("reading taken")
}
