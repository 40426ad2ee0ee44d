// Compiling shaders once for many worlds, and hearing how far that has got.
#pragma once

#include "error.h"

#include <stdbool.h>

ERGO_BEGIN

typedef struct {
    // Optional. Called many times by an ergo_world_create that has shaders to compile, with a share
    // that never falls and is 1 in the last call. It may draw, swap buffers and poll events, but
    // must leave the context current, and must not create a world or destroy the cache. If it
    // returns false, ergo_world_create soon fails with ERGO_STOPPED.
    bool (*progress)(void *context, float share);
    void *context;
} ergo_shader_cache_desc;

// Keeps what its worlds have compiled, so that a later world compiles none of it again. All its
// worlds must be in one GL context.
typedef struct ergo_shader_cache ergo_shader_cache;

// Makes no GL call. Returns NULL on failure. `desc` and `error` may be NULL.
ergo_shader_cache *ergo_shader_cache_create(const ergo_shader_cache_desc *desc, ergo_error *error);

// Needs that context to be current. Its worlds go on working, and the last of them frees it.
void ergo_shader_cache_destroy(ergo_shader_cache *cache);

ERGO_END
