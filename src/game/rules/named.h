// How plain data holds what a script has named: a built-in word, or a part of the game's book.
#pragma once

#include <stdint.h>

typedef struct {
    int32_t kind; // an ergo_kind; 0 for nothing
    int32_t index;
} named;
