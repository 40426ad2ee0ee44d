// The resources that shaders/shared declares, as the build lists them (shared/resources.h).
#pragma once

#include "gpu/ids.h"

#include <glad/gl.h>

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    GLenum format; // of a texture, or of what shaders fetch from a buffer
    size_t element_bytes;
    size_t count; // of elements, for each `per`
    gpu_per per;
    bool state, optional, mapped;
} gpu_declaration;

extern const gpu_declaration gpu_declarations[DECLARED_RESOURCES];
