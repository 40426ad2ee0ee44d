#include "shared/hash.h"
#include "game/controls.h"
#include "game/outbox.h"

#include <string.h>

// Padding holds whatever the compiler left there, so the state may have none.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"
#include "game/game.h"
#pragma GCC diagnostic pop

static uvec2 absorb(uvec2 digest, const void *data, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uvec4)) {
        uvec4 words = {0};
        memcpy(&words, (const char *)data + at,
               size - at < sizeof words ? size - at : sizeof words);
        digest = hash_absorb(digest, words);
    }
    return digest;
}

uint64_t game_hash(const game *g) {
    uvec2 digest = absorb(uvec2(0, 0), g, offsetof(game, enemies));
    digest = absorb(digest, g->enemies, (size_t)g->enemy_count * sizeof *g->enemies);
    return (uint64_t)digest.y << 32 | digest.x;
}
