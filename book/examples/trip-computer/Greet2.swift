func greet(rider: UInt32) {
    Serial.write("trip computer ready for rider ")
    Serial.write(decimal: rider)
    Serial.write("\n")
}
