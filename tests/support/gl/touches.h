// What a shader reads and writes, found from the statements that main can reach. How a thing is
// named or qualified plays no part.
#pragma once

#include "support/gl/glsl.h"

enum {
    MAX_TOUCHES = 48,
    MAX_TOUCH_NAME = 48
};

typedef enum {
    TOUCH_STORAGE_BLOCK,
    TOUCH_UNIFORM_BLOCK,
    TOUCH_SAMPLER,
    TOUCH_IMAGE,
} touch_kind;

typedef struct {
    char name[MAX_TOUCH_NAME]; // of the block or the uniform
    touch_kind kind;
    bool reads, writes;
} touch;

typedef struct {
    touch at[MAX_TOUCHES];
    int count;
} touches;

void touches_read(touches *found, const glsl *shader);

// Merges it with any of the same name.
void touches_add(touches *found, const touch *added);

const touch *touches_find(const touches *found, const char *name);
