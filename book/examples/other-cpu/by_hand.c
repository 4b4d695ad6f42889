unsigned leading_zeros(unsigned number) {
    __asm__("clz %0, %0" : "+r"(number));
    return number;
}
