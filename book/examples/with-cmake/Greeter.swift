@main
struct Greeter {
    static func main() {
        Serial.write("Built by CMake\n")
    }
}
