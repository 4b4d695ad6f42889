@main
struct Greeter {
    static func main() {
        Serial.write("hello\n")
    }
}
