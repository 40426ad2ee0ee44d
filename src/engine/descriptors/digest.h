// Adds a thing that the CPU keeps to the hash of the gameplay state, as docs/library.md defines it.
#pragma once

#include "shared/hash.h"

typedef enum {
    PART_EMITTER = 1,
    PART_REGION,
    PART_PLAYER,
    PART_ENEMY,
    PART_WALL,
    PART_TILE,
    PART_FIELD,
} digest_part;

static inline void digest_add(uvec2 *sum, digest_part kind, uint number, ivec2 position, ivec2 size,
                              uvec4 more) {
    uvec4 first = uvec4((uint)position.x, (uint)position.y, (uint)size.x, (uint)size.y);
    uvec2 hash = hash_absorb(hash_absorb(uvec2(kind, number), first), more);
    *sum = uvec2(sum->x + hash.x, sum->y + hash.y);
}
