void chip_init(void) {}
