#include "render/culling.h"

#include "render/paint.h"
#include "shared/look.h"
#include "shared/wide.h"

enum {
    FIRST_ROUND_FILLS = 5, // before which few tiles are full
    FIRST_ROUND_LIMIT = 1 << 17,
    ROUND_GROWTH = 3,
    LEAST_PLANES = 4, // each costs a pass over the tiles, which a thin field does not repay
    PLANES_FOR_A_FILL = 3,
};

void culler_create(culler *c, gpu *g) {
    *c = (culler){
        .gpu = g,
        .occlude = gpu_compute(g, "draw/occlude", "render/culling/occlude.comp"),
        .stack = gpu_compute(g, "draw/stack covers", "render/culling/stack.comp"),
    };
}

static ivec2 tiles_of(const culler *c, uint block_shift) {
    return ivec2(divide_up(c->width, TILE_BLOCKS_ACROSS << block_shift),
                 divide_up(c->height, TILE_BLOCKS_DOWN << block_shift));
}

void culler_resize(culler *c, int width, int height) {
    c->width = width;
    c->height = height;
    ivec2 tiles = tiles_of(c, 0);
    gpu_provide(c->gpu, PER_COVER_TILE, (size_t)tiles.x * (size_t)tiles.y);
}

// Bullets may lie in a heap, which the CPU cannot know; so the newest planes are always thin.
static cull_constants constants_for(const culler *c, const cull_plan *plan, uint slots) {
    uint classes = 0, firsts[CHANNEL_SMALL + 1] = {0};
    for (uint channel = CHANNEL_LARGE; channel <= CHANNEL_SMALL; channel++)
        classes += plan->channels >> channel & 1;
    uint wanted = LEAST_PLANES + PLANES_FOR_A_FILL * slots / uint_max(plan->filling_slots, 1);
    uint class_planes = uint_min((COVER_PLANES - 1) / uint_max(classes, 1), wanted), next = 1;
    for (uint channel = CHANNEL_SMALL; channel >= CHANNEL_LARGE && plan->is_on; channel--) {
        if (plan->channels >> channel & 1) {
            firsts[channel] = next;
            next += class_planes;
        }
    }
    return (cull_constants){
        .first_planes = {firsts[0], firsts[1], firsts[2], firsts[3]},
        .tiles = tiles_of(c, plan->block_shift),
        .block_shift = plan->block_shift,
        .class_planes = class_planes,
        .even_slots = plan->is_on ? uint_min(plan->filling_slots, slots / 8) + 1 : 1,
    };
}

void culler_run(culler *c, const cull_plan *plan, uint slots) {
    cull_constants constants = constants_for(c, plan, slots);
    if (memcmp(&constants, &c->constants, sizeof constants) != 0)
        gpu_upload(gpu_get(c->gpu, BUFFER_CULLING), 0, sizeof constants, &constants);
    c->constants = constants;
    if (!plan->is_on)
        return;
    uint tiles = (uint)(constants.tiles.x * constants.tiles.y);
    uvec4 firsts = constants.first_planes;
    uint planes = uint_max(uint_max(firsts.y, firsts.z), firsts.w) + constants.class_planes;
    gpu_clear(gpu_get(c->gpu, BUFFER_COVERS), 0, (size_t)tiles * planes * sizeof(uvec4));
    gpu_clear(gpu_get(c->gpu, BUFFER_FULL_FROM), 0, tiles * sizeof(uint));
    uint end = uint_min(FIRST_ROUND_FILLS * constants.even_slots, FIRST_ROUND_LIMIT);
    for (cull_round round = {0}; round.first < slots;
         round.first = round.end, end *= ROUND_GROWTH) {
        round.end = uint_min(end, slots);
        gpu_give(c->occlude, &round, sizeof round);
        gpu_give(c->stack, &round, sizeof round);
        gpu_dispatch_items(c->occlude, round.end - round.first);
        gpu_dispatch_items(c->stack, tiles);
    }
}
