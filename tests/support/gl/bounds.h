// The debug build of a shader. Each subscript and each texelFetch is compared with the size of what
// it indexes. Images are left alone, since GL defines what happens outside one.
#pragma once

#include "support/gl/glsl.h"

#include <stdint.h>

enum {
    BOUNDS_IMAGE_UNIT = 7
};

// What such shaders keep in the R32UI buffer image on that unit.
typedef struct {
    uint32_t count;
    uint32_t site, index, length; // of one of them
} bounds_report;

// The caller frees the source.
char *bounds_instrument(const glsl *shader);

// Such as "line 12: list [ place ++ ]".
const char *bounds_site(uint32_t site);
