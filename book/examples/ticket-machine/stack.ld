ASSERT(_estack - _ebss >= 10K, "less than 10K is left for the stack")
