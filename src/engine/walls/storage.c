// Allocating what walls need, once there are some, and putting back those of a snapshot.
#include "walls/walls.h"

#include "errors/fail.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(ERGO_MAX_WALLS == WALL_FIRST_TILE, "the header and the shaders agree");

void walls_start(wall_set *w, gpu *g, const ordering *order, uint hit_capacity) {
    *w = (wall_set){.gpu = g, .order = order, .hit_capacity = hit_capacity};
}

void walls_end(wall_set *w) {
    void *arrays[] = {w->shapes, w->index, w->tiles, w->windows, w->hits, w->totals, w->sorted};
    for (int i = 0; i < COUNT_OF(arrays); i++)
        free(arrays[i]);
}

// Keeps the array if there is no room for a longer one.
static void *grown(gpu *g, void *array, size_t count, size_t size) {
    void *longer = realloc(array, (count ? count : 1) * size);
    if (!longer)
        gpu_fail(g, ERGO_NO_MEMORY, "walls: out of memory");
    return longer ? longer : array;
}

static void prepare(wall_set *w) {
    gpu *g = w->gpu;
    w->shapes = grown(g, w->shapes, ERGO_MAX_WALLS, sizeof *w->shapes);
    w->index = grown(g, w->index, 1, index_bytes());
    w->hits = grown(g, w->hits, w->hit_capacity, sizeof *w->hits);
    gpu_provide(g, PER_WALL_SET, 1);
    gpu_provide(g, PER_WALL_SLOT, w->order->slots);
    gpu_provide(g, PER_WALL_HIT, w->hit_capacity);
#define PASS(name)                                                                                 \
    w->passes.name = w->passes.name                                                                \
                         ? w->passes.name                                                          \
                         : gpu_compute(g, "walls/" #name, "bullets/walls/" #name ".comp")
    PASS(resume);
    PASS(near_walls);
    PASS(move_by_tiles);
    PASS(move_by_walls);
    PASS(meet_tiles);
    PASS(meet_tiles_plainly);
    PASS(meet_walls);
    PASS(shorten);
    PASS(block_lasers);
    PASS(count_hits);
    PASS(count_plain_hits);
    PASS(select_touches);
    PASS(list_hits);
#undef PASS
}

ergo_code walls_reserve(wall_set *w, size_t tiles, ergo_error *error) {
    if (w->is_prepared && tiles <= w->tile_capacity)
        return ERGO_OK;
    gpu *g = w->gpu;
    if (!w->is_prepared)
        prepare(w);
    uint totals = uint_min(WALL_FIRST_TILE + (uint)tiles, w->order->slots);
    w->tiles = grown(g, w->tiles, tiles, sizeof *w->tiles);
    w->windows = grown(g, w->windows, tiles, sizeof *w->windows);
    w->totals = grown(g, w->totals, totals, sizeof *w->totals);
    w->sorted = grown(g, w->sorted, 2 * (size_t)totals, sizeof *w->sorted);
    gpu_provide(g, PER_TILE, tiles);
    gpu_provide(g, PER_WALL, WALL_FIRST_TILE + tiles);
    gpu_provide(g, PER_STRUCK_WALL, totals);
    memset(w->unsent, true, sizeof w->unsent);
    w->changed = true;
    w->acting = false;
    TRY(gpu_check(g, error));
    w->is_prepared = true;
    w->tile_capacity = tiles;
    w->total_capacity = totals;
    return ERGO_OK;
}

void walls_restore(wall_set *w, const walls_state *state, const wall_shape *shapes,
                   const uint8_t *tiles) {
    if (!w->is_prepared)
        return;
    tiles_replace(w, state->map, tiles);
    w->state = *state;
    if (state->shape_count > 0)
        memcpy(w->shapes, shapes, (size_t)state->shape_count * sizeof *shapes);
    w->changed = true;
    w->acting = false;
}

void walls_reset(wall_set *w) {
    walls_restore(w, &(walls_state){0}, NULL, NULL);
}
