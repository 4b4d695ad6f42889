void hello(void) {
    for (volatile unsigned turns = 0;; turns++) {}
}
