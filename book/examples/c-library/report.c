#include <stdio.h>

int main(void) {
    printf("%-8s%4d mm\n", "roof", 42);
    return 0;
}
