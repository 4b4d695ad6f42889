#include <stddef.h>
#include "board.h"

typedef struct {
    uint32_t id;
    uint32_t grams;
    bool opened;
} Jar;

Jar jars[] = {{1, 500, false}, {2, 750, false}};

Jar *find(uint32_t id) {
    for (size_t index = 0; index < sizeof jars / sizeof jars[0]; index++) {
        if (jars[index].id == id) {
            return &jars[index];
        }
    }
    return NULL;
}

void take(Jar *jar, uint32_t grams) {
    jar->grams -= grams;
    jar->opened = true;
}

int main(void) {
    for (uint32_t id = 1; id <= 3; id++) {
        take(find(id), 100);
    }
    return 0;
}
