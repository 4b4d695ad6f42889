#pragma once

#include "board.h"

#ifndef NAME_LENGTH
#define NAME_LENGTH 16
#endif

struct tag {
    char name[NAME_LENGTH];
    uint32_t serial_number;
};

void tag_read(struct tag *tag);
