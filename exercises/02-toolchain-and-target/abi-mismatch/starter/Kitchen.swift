// A kitchen scale. The serial port stands in for the unit switch and the load cell.

@main
struct Kitchen {
    static func main() {
        while true {
            var reading = scale_reading()
            reading.unit = Serial.readDecimal() == 0 ? SCALE_GRAMS : SCALE_OUNCES
            scale_convert(Serial.readDecimal(), &reading)
            show(reading)
        }
    }

    private static func show(_ reading: scale_reading) {
        Serial.write("#")
        Serial.write(decimal: UInt32(reading.sequence))
        switch reading.status {
        case SCALE_STEADY: Serial.write(" steady ")
        case SCALE_EMPTY: Serial.write(" empty ")
        case SCALE_OVERLOAD: Serial.write(" overload ")
        default: Serial.write(" ??? ")
        }
        Serial.write(decimal: reading.weight)
        Serial.write(reading.unit == SCALE_GRAMS ? " g\n" : " oz\n")
    }
}
