// Walls: a map of solid tiles, and boxes, circles and segments that may move. See docs/walls.md.
//
// A bullet's `on_wall` says whether they end it, bounce it or let it through. Changes act in the
// next step. The host draws its walls, and keeps its players and enemies out of them.
#pragma once

#include "bullets.h"

ERGO_BEGIN

enum {
    ERGO_MAX_WALLS = 1024,
    ERGO_MAX_TILES = 1 << 22,
    ERGO_MIN_TILE_SIZE = 4,
};

typedef struct {
    uint64_t id;
} ergo_wall;

// A circle (`radius`), a box (`half_size`) or a segment (`span`). A radius also rounds a box, and
// thickens a segment.
typedef struct {
    ergo_vec2 position;
    float radius;
    ergo_vec2 half_size;
    ergo_vec2 span;    // from `position` to the other end
    float angle_turns; // about `position`
    bool teleported;   // it did not travel here from where it was
} ergo_wall_desc;

// `handle` may be NULL.
ergo_code ergo_wall_create(ergo_world *world, const ergo_wall_desc *desc, ergo_wall *handle);
ergo_code ergo_wall_destroy(ergo_world *world, ergo_wall handle);
bool ergo_wall_exists(const ergo_world *world, ergo_wall handle);

// It moves and turns there during the next step, and pushes the bullets that bounce off it.
ergo_code ergo_wall_set(ergo_world *world, ergo_wall handle, const ergo_wall_desc *desc);
ergo_code ergo_wall_move(ergo_world *world, ergo_wall handle, ergo_vec2 position);

// Beyond the map nothing is solid.
typedef struct {
    int columns, rows;
    float tile_size;      // default 16
    ergo_vec2 position;   // of its top left corner
    const uint8_t *tiles; // row by row; any value but 0 is solid. Default: all 0
} ergo_tiles_desc;

// Copies the map, in place of the last. One with no columns or no rows removes it.
ergo_code ergo_tiles_set(ergo_world *world, const ergo_tiles_desc *desc);
ergo_code ergo_tile_set(ergo_world *world, int column, int row, uint8_t value);
uint8_t ergo_tile_get(const ergo_world *world, int column, int row); // 0 beyond the map

// Puts the field's top left corner here, from the next step on. The margin goes with it, and so
// does the view.
ergo_code ergo_world_scroll(ergo_world *world, ergo_vec2 corner);

typedef struct {
    ergo_wall wall;  // zero for a tile
    int column, row; // of the tile, or -1
    uint64_t bullet_id;
    float time;         // as a share of the tick
    ergo_vec2 position; // of the bullet, or of a laser's end
    ergo_vec2 velocity; // with which it came
    ergo_vec2 normal;   // out of the wall
    ergo_side side;
    ergo_style style;
    ergo_colour colour;
    int tag;
    int damage;
    bool bounced;
} ergo_wall_hit;

// One wall's tick. Exact even when the list of hits overflows; damage stops at INT_MAX.
typedef struct {
    ergo_wall wall;
    int column, row;
    int hits;
    int damage;
} ergo_wall_totals;

ERGO_END
