// Digests that are the same on every system: of the things that the CPU adds to the hash of the
// gameplay state, as docs/library.md defines it, and of bytes.
#pragma once

#include "descriptors/units.h"
#include "shared/hash.h"

#include <string.h>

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

// Any change to one word of them changes it. It is no defence against a forger.
static inline uint64_t digest_of_bytes(uint64_t start, const void *bytes, size_t size) {
    uvec2 hash = hash_absorb(wide_from_bits(start), uvec4((uint)size, 0, 0, 0));
    for (size_t done = 0; done < size; done += sizeof(uvec4)) {
        uvec4 row = {0};
        memcpy(&row, (const char *)bytes + done,
               size - done < sizeof row ? size - done : sizeof row);
        hash = hash_absorb(hash, row);
    }
    return wide_bits(hash);
}
