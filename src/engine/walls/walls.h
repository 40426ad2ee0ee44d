// The walls of a world: a map of tiles, and shapes that may move (shaders/shared/wall.h).
//
// The CPU owns them, and before a tick sends the GPU what has changed. In the tick, bullets near a
// wall are cast at it before they move, and their hits on walls are counted after those on targets,
// which may have taken them first. Nothing is allocated or compiled until the first wall is made.
// Descriptors have been checked.
#pragma once

#include "descriptors/check.h"
#include "gpu/ordering.h"
#include "shared/wall.h"

#include <ergo/step.h>

enum {
    WINDOW_CHUNK = 4096 // windows that are sent together
};

typedef struct {
    uint64_t handle;
    ergo_wall_desc desc;
    ergo_wall_desc earlier; // as the last step left it
} wall_shape;

typedef struct {
    int columns, rows;
    float tile_size;
    ergo_vec2 position;
} tile_map;

// With the shapes and the tiles, this is all that a snapshot saves.
typedef struct {
    int shape_count;
    tile_map map;
    uint were_solid; // ticks left in which bullets may have cut moves and hidden lengths
} walls_state;

typedef struct {
    gpu_pass *resume, *near_walls, *move_by_tiles, *move_by_walls, *meet_tiles, *meet_tiles_plainly,
        *meet_walls;
    gpu_pass *shorten, *block_lasers, *count_hits, *count_plain_hits, *select_touches, *list_hits;
} wall_passes;

// What is about in a tick.
typedef struct {
    bool was_foreseen;
    bool has_targets; // enemies for shots, or black holes that swallow
    bool has_capsules, has_lasers;
    bool hears_ends;  // so that only the contact pass may remove a bullet
    bool has_scripts; // or bullets that one has scaled
} wall_traffic;

typedef struct {
    gpu *gpu;
    const ordering *order;
    uint hit_capacity;
    walls_state state;

    wall_passes passes;
    wall_constants constants;
    bool is_prepared, changed;
    bool acting; // in the latest tick, whose buffers still hold
    wall_traffic traffic;
    uint run;
    uint resumable; // the touches that the latest tick has left in its list, if most were bounces

    wall_shape *shapes; // oldest first
    struct wall_index *index;

    uint8_t *tiles;
    uint *windows;
    size_t tile_capacity, solid_tiles;
    bool unsent[ERGO_MAX_TILES / WINDOW_CHUNK];

    ergo_wall_hit *hits;
    ergo_wall_totals *totals;
    uint64_t *sorted; // twice as long
    uint total_capacity;
} wall_set;

static inline bool walls_are_solid(const wall_set *w) {
    return w->state.shape_count > 0 || w->solid_tiles > 0;
}

static inline size_t tiles_in(tile_map map) {
    return (size_t)map.columns * (size_t)map.rows;
}

// storage.c
void walls_start(wall_set *w, gpu *g, const ordering *order, uint hit_capacity);
void walls_end(wall_set *w);
void walls_reset(wall_set *w);

// Makes room for shapes, and for this many tiles. A failure changes no wall.
ergo_code walls_reserve(wall_set *w, size_t tiles, ergo_error *error);

// For a state that there is room for.
void walls_restore(wall_set *w, const walls_state *state, const wall_shape *shapes,
                   const uint8_t *tiles);

// shapes.c
void shapes_check(checker *check, const ergo_wall_desc *desc);
void shapes_add(wall_set *w, uint64_t handle, const ergo_wall_desc *desc);
void shapes_set(wall_set *w, int place, const ergo_wall_desc *desc);
void shapes_remove(wall_set *w, int place);
void shapes_settle(wall_set *w); // after a tick

// A shape only ever moves down from the place that it was made in. Returns -1 if it has gone.
int shapes_find(const wall_set *w, ergo_wall handle, uint first_place);

// index.c
size_t index_bytes(void);
void index_send(wall_set *w);

// tiles.c
void tiles_check(checker *check, const tile_map *map);
void tiles_replace(wall_set *w, tile_map map, const uint8_t *tiles); // NULL: all clear
void tiles_change(wall_set *w, int column, int row, uint8_t value);
void tiles_send(wall_set *w);

// passes.c, in the order of a tick. Each does nothing in a world without walls. After the first,
// the caller sets `traffic`.
void walls_send(wall_set *w);
void walls_resume(wall_set *w);
void walls_foresee(const wall_set *w); // for regions
void walls_move(const wall_set *w);    // all bullets, and only if `acting`
void walls_count_hits(const wall_set *w);

// report.c
void walls_report(wall_set *w, ergo_events *events);

// digest.c
void walls_add_to_digest(const wall_set *w, uvec2 *sum);

// sort.c: by bits 32 to 55, keeping the order of equals. `items` has room for twice `count`, and
// the result is in one half of it.
const uint64_t *sort_by_keys(uint64_t *items, size_t count);
