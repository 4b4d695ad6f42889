@main
struct Main {
    static func main() {
        greet(rider: Serial.readDecimal())
        while true {
            let (metres, seconds) = (Serial.readDecimal(), Serial.readDecimal())
            report(metres: metres, tenths: speed(metres: metres, seconds: seconds))
        }
    }
}
