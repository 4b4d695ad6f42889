@inline(never)
func announce(cents: UInt32) {
    Serial.write(decimal: cents)
    Serial.write(" to pay\n")
}
