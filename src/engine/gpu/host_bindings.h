// What the host had bound wherever a pass binds something.
#pragma once

#include "gpu/gpu.h"

// A pass binds no more of each than this, from 0 up.
enum {
    HOST_TEXTURE_UNITS = 32,
    HOST_STORAGE_POINTS = GPU_STORAGE_BLOCKS,
    HOST_UNIFORM_POINTS = 4,
    HOST_IMAGE_UNITS = 4,
};

enum {
    HOST_BUFFER_TARGETS = 7,
    HOST_TEXTURE_TARGETS = 2,
};

typedef struct {
    GLint buffer;
    GLint64 start, bytes; // 0 bytes is the whole buffer
} host_range;

typedef struct {
    GLint texture, level, layered, layer, access, format;
} host_image;

typedef struct {
    bool guarded;
    int borrowers;
    GLint program, vertex_array, active_unit;
    GLint buffers[HOST_BUFFER_TARGETS];
    GLint textures[HOST_TEXTURE_UNITS][HOST_TEXTURE_TARGETS];
    GLint samplers[HOST_TEXTURE_UNITS];
    host_range storage[HOST_STORAGE_POINTS], uniforms[HOST_UNIFORM_POINTS];
    host_image images[HOST_IMAGE_UNITS];
} host_bindings;
