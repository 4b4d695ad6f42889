func greet(rider: UInt32) {
    print("trip computer ready for rider \(rider)")
}
