void hello(void) { oops }
