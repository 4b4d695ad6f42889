public func main() {
    Serial.write("hello\n")
}
