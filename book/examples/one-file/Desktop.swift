@main
struct Desktop {
    static func main() {
        print("Int has \(Int.bitWidth) bits")
        var button = Button()
        for level in readLine() ?? "" {
            if let gesture = button.sample(isDown: level == "#") { print(gesture) }
        }
    }
}
